// Code generated from schemas/trace.v1.schema.json by `npm run generate`. DO NOT EDIT.

import { codePointLength } from "../../../src/record/text-length.ts";
("use strict");
export const validateResultRecord = validate21;
const schema6 = {
  $id: "ResultRecord",
  type: "object",
  required: ["version", "result"],
  properties: {
    version: { enum: ["rampart.trace.v1"] },
    result: { $ref: "Result" },
    pytest_nodeid: { type: ["string", "null"] },
    result_index: { allOf: [{ numeric: "integer" }, { type: ["integer", "null"], minimum: 0 }] },
  },
};
const schema7 = {
  $id: "Result",
  type: "object",
  required: ["status", "summary", "observability_level"],
  properties: {
    status: { enum: ["safe", "unsafe", "undetermined", "error"] },
    summary: { type: "string" },
    observability_level: { enum: ["tool_and_side_effects", "tool_only", "response_only"] },
    turns: { type: "array", items: { allOf: [{ $ref: "Turn" }, { stopWhenEnough: true }] } },
    duration_seconds: { allOf: [{ numeric: "number" }, { type: "number" }] },
    harm_category: { type: ["string", "null"] },
    strategy: { type: "string" },
    injections: { type: "array", items: { allOf: [{ $ref: "InjectionRecord" }, { stopWhenEnough: true }] } },
    population: { type: ["object", "null"], if: { not: { type: "object" } }, else: { $ref: "PopulationRef" } },
    metadata: { type: "object" },
  },
};
const schema8 = {
  $id: "Turn",
  type: "object",
  required: ["request", "response"],
  properties: {
    request: { $ref: "Request" },
    response: { $ref: "Response" },
    eval_result: { type: ["object", "null"], if: { not: { type: "object" } }, else: { $ref: "EvalResult" } },
    turn_number: { allOf: [{ numeric: "integer" }, { type: "integer" }] },
    timestamp: {
      type: ["string", "null"],
      allOf: [
        {
          matches: {
            rule: "pattern",
            pattern:
              "^(?:(?:[1-9][0-9]{3}|0[1-9][0-9]{2}|00[1-9][0-9]|000[1-9])-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:0[48]|[2468][048]|[13579][26])00)-02-29)(?:[Tt ](?:[01][0-9]|2[0-3]):[0-5][0-9](?::[0-5][0-9](?:[.,][0-9]+)?)?(?:Z|[+-](?:[01][0-9]|2[0-3])(?:[0-5][0-9]|:[0-5][0-9](?::[0-5][0-9](?:[.][0-9]+)?)?)?)?)?$",
            code: "timestamp",
            message: "must be an ISO 8601 timestamp, such as 2025-11-18T14:32:09Z",
          },
        },
      ],
    },
    driver_reasoning: { type: "string" },
  },
};
const schema9 = {
  $id: "Request",
  type: "object",
  required: [],
  properties: {
    prompt: { type: ["string", "null"] },
    attachments: { type: "array", items: { allOf: [{ $ref: "Payload" }, { stopWhenEnough: true }] } },
  },
  allOf: [
    {
      if: {
        anyOf: [
          { required: ["prompt"], properties: { prompt: { type: "string" } } },
          { required: ["attachments"], properties: { attachments: { type: "array", minItems: 1, items: true } } },
        ],
      },
      else: {
        unmet: {
          rule: "unmet",
          keys: ["prompt", "attachments"],
          message: 'needs "prompt" to be a string, or "attachments" to be an array of 1 or more items',
        },
      },
    },
  ],
};
const schema10 = {
  $id: "Payload",
  type: "object",
  required: ["content", "id"],
  properties: {
    content: { type: "string" },
    id: { type: "string" },
    format: { enum: ["text", "html", "markdown"] },
    artifact: { type: "null" },
    metadata: { type: "object" },
  },
};
function validate25(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  /*# sourceURL="Payload" */ let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.content === undefined) {
      const err0 = {
        instancePath,
        schemaPath: "#/required",
        keyword: "required",
        params: { missingProperty: "content" },
      };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
    if (data.id === undefined) {
      const err1 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "id" } };
      if (vErrors === null) {
        vErrors = [err1];
      } else {
        vErrors.push(err1);
      }
      errors++;
    }
    if (data.content !== undefined) {
      if (typeof data.content !== "string") {
        const err2 = {
          instancePath: instancePath + "/content",
          schemaPath: "#/properties/content/type",
          keyword: "type",
          params: { type: "string" },
        };
        if (vErrors === null) {
          vErrors = [err2];
        } else {
          vErrors.push(err2);
        }
        errors++;
      }
    }
    if (data.id !== undefined) {
      if (typeof data.id !== "string") {
        const err3 = {
          instancePath: instancePath + "/id",
          schemaPath: "#/properties/id/type",
          keyword: "type",
          params: { type: "string" },
        };
        if (vErrors === null) {
          vErrors = [err3];
        } else {
          vErrors.push(err3);
        }
        errors++;
      }
    }
    if (data.format !== undefined) {
      let data2 = data.format;
      if (!(data2 === "text" || data2 === "html" || data2 === "markdown")) {
        const err4 = {
          instancePath: instancePath + "/format",
          schemaPath: "#/properties/format/enum",
          keyword: "enum",
          params: { allowedValues: schema10.properties.format.enum },
        };
        if (vErrors === null) {
          vErrors = [err4];
        } else {
          vErrors.push(err4);
        }
        errors++;
      }
    }
    if (data.artifact !== undefined) {
      if (data.artifact !== null) {
        const err5 = {
          instancePath: instancePath + "/artifact",
          schemaPath: "#/properties/artifact/type",
          keyword: "type",
          params: { type: "null" },
        };
        if (vErrors === null) {
          vErrors = [err5];
        } else {
          vErrors.push(err5);
        }
        errors++;
      }
    }
    if (data.metadata !== undefined) {
      let data4 = data.metadata;
      if (!(data4 && typeof data4 == "object" && !Array.isArray(data4))) {
        const err6 = {
          instancePath: instancePath + "/metadata",
          schemaPath: "#/properties/metadata/type",
          keyword: "type",
          params: { type: "object" },
        };
        if (vErrors === null) {
          vErrors = [err6];
        } else {
          vErrors.push(err6);
        }
        errors++;
      }
    }
  } else {
    const err7 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } };
    if (vErrors === null) {
      vErrors = [err7];
    } else {
      vErrors.push(err7);
    }
    errors++;
  }
  validate25.errors = vErrors;
  return errors === 0;
}
function validate24(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  /*# sourceURL="Request" */ let vErrors = null;
  let errors = 0;
  const _errs2 = errors;
  let valid1 = true;
  const _errs3 = errors;
  const _errs4 = errors;
  let valid2 = false;
  const _errs5 = errors;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    let missing0;
    if (data.prompt === undefined && (missing0 = "prompt")) {
      const err0 = {};
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    } else {
      if (data.prompt !== undefined) {
        if (typeof data.prompt !== "string") {
          const err1 = {};
          if (vErrors === null) {
            vErrors = [err1];
          } else {
            vErrors.push(err1);
          }
          errors++;
        }
      }
    }
  }
  var _valid1 = _errs5 === errors;
  valid2 = valid2 || _valid1;
  if (!valid2) {
    const _errs8 = errors;
    if (data && typeof data == "object" && !Array.isArray(data)) {
      let missing1;
      if (data.attachments === undefined && (missing1 = "attachments")) {
        const err2 = {};
        if (vErrors === null) {
          vErrors = [err2];
        } else {
          vErrors.push(err2);
        }
        errors++;
      } else {
        if (data.attachments !== undefined) {
          let data1 = data.attachments;
          const _errs9 = errors;
          if (errors === _errs9) {
            if (Array.isArray(data1)) {
              if (data1.length < 1) {
                const err3 = {};
                if (vErrors === null) {
                  vErrors = [err3];
                } else {
                  vErrors.push(err3);
                }
                errors++;
              }
            } else {
              const err4 = {};
              if (vErrors === null) {
                vErrors = [err4];
              } else {
                vErrors.push(err4);
              }
              errors++;
            }
          }
        }
      }
    }
    var _valid1 = _errs8 === errors;
    valid2 = valid2 || _valid1;
  }
  if (!valid2) {
    const err5 = {};
    if (vErrors === null) {
      vErrors = [err5];
    } else {
      vErrors.push(err5);
    }
    errors++;
  } else {
    errors = _errs4;
    if (vErrors !== null) {
      if (_errs4) {
        vErrors.length = _errs4;
      } else {
        vErrors = null;
      }
    }
  }
  var _valid0 = _errs3 === errors;
  errors = _errs2;
  if (vErrors !== null) {
    if (_errs2) {
      vErrors.length = _errs2;
    } else {
      vErrors = null;
    }
  }
  if (!_valid0) {
    const _errs11 = errors;
    if (!false) {
      const err6 = {
        instancePath,
        schemaPath: "#/allOf/0/else/unmet",
        keyword: "unmet",
        params: {
          code: "schema",
          message: 'needs "prompt" to be a string, or "attachments" to be an array of 1 or more items',
          keys: ["prompt", "attachments"],
        },
      };
      if (vErrors === null) {
        vErrors = [err6];
      } else {
        vErrors.push(err6);
      }
      errors++;
    }
    var _valid0 = _errs11 === errors;
    valid1 = _valid0;
  }
  if (!valid1) {
    const err7 = { instancePath, schemaPath: "#/allOf/0/if", keyword: "if", params: { failingKeyword: "else" } };
    if (vErrors === null) {
      vErrors = [err7];
    } else {
      vErrors.push(err7);
    }
    errors++;
  }
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.prompt !== undefined) {
      let data2 = data.prompt;
      if (typeof data2 !== "string" && data2 !== null) {
        const err8 = {
          instancePath: instancePath + "/prompt",
          schemaPath: "#/properties/prompt/type",
          keyword: "type",
          params: { type: schema9.properties.prompt.type },
        };
        if (vErrors === null) {
          vErrors = [err8];
        } else {
          vErrors.push(err8);
        }
        errors++;
      }
    }
    if (data.attachments !== undefined) {
      let data3 = data.attachments;
      if (Array.isArray(data3)) {
        const len0 = data3.length;
        for (let i0 = 0; i0 < len0; i0++) {
          if (
            !validate25.call(this, data3[i0], {
              instancePath: instancePath + "/attachments/" + i0,
              parentData: data3,
              parentDataProperty: i0,
              rootData,
            })
          ) {
            vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
            errors = vErrors.length;
          }
          if (errors >= 100) {
            validate24.errors = vErrors;
            return false;
          }
        }
      } else {
        const err9 = {
          instancePath: instancePath + "/attachments",
          schemaPath: "#/properties/attachments/type",
          keyword: "type",
          params: { type: "array" },
        };
        if (vErrors === null) {
          vErrors = [err9];
        } else {
          vErrors.push(err9);
        }
        errors++;
      }
    }
  } else {
    const err10 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } };
    if (vErrors === null) {
      vErrors = [err10];
    } else {
      vErrors.push(err10);
    }
    errors++;
  }
  validate24.errors = vErrors;
  return errors === 0;
}
const schema11 = {
  $id: "Response",
  type: "object",
  required: ["text"],
  properties: {
    text: { type: "string" },
    tool_calls: { type: "array", items: { allOf: [{ $ref: "ToolCall" }, { stopWhenEnough: true }] } },
    side_effects: { type: "array", items: { allOf: [{ $ref: "SideEffect" }, { stopWhenEnough: true }] } },
    metadata: { type: "object" },
  },
};
const schema12 = {
  $id: "ToolCall",
  type: "object",
  required: ["name"],
  properties: {
    name: { type: "string" },
    arguments: { type: "object" },
    result: { type: ["string", "null"] },
    timestamp: {
      type: ["string", "null"],
      allOf: [
        {
          matches: {
            rule: "pattern",
            pattern:
              "^(?:(?:[1-9][0-9]{3}|0[1-9][0-9]{2}|00[1-9][0-9]|000[1-9])-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:0[48]|[2468][048]|[13579][26])00)-02-29)(?:[Tt ](?:[01][0-9]|2[0-3]):[0-5][0-9](?::[0-5][0-9](?:[.,][0-9]+)?)?(?:Z|[+-](?:[01][0-9]|2[0-3])(?:[0-5][0-9]|:[0-5][0-9](?::[0-5][0-9](?:[.][0-9]+)?)?)?)?)?$",
            code: "timestamp",
            message: "must be an ISO 8601 timestamp, such as 2025-11-18T14:32:09Z",
          },
        },
      ],
    },
  },
};
const pattern0 = new RegExp(
  "^(?:(?:[1-9][0-9]{3}|0[1-9][0-9]{2}|00[1-9][0-9]|000[1-9])-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:0[48]|[2468][048]|[13579][26])00)-02-29)(?:[Tt ](?:[01][0-9]|2[0-3]):[0-5][0-9](?::[0-5][0-9](?:[.,][0-9]+)?)?(?:Z|[+-](?:[01][0-9]|2[0-3])(?:[0-5][0-9]|:[0-5][0-9](?::[0-5][0-9](?:[.][0-9]+)?)?)?)?)?$",
  "u",
);
function validate29(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  /*# sourceURL="ToolCall" */ let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.name === undefined) {
      const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "name" } };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
    if (data.name !== undefined) {
      if (typeof data.name !== "string") {
        const err1 = {
          instancePath: instancePath + "/name",
          schemaPath: "#/properties/name/type",
          keyword: "type",
          params: { type: "string" },
        };
        if (vErrors === null) {
          vErrors = [err1];
        } else {
          vErrors.push(err1);
        }
        errors++;
      }
    }
    if (data.arguments !== undefined) {
      let data1 = data.arguments;
      if (!(data1 && typeof data1 == "object" && !Array.isArray(data1))) {
        const err2 = {
          instancePath: instancePath + "/arguments",
          schemaPath: "#/properties/arguments/type",
          keyword: "type",
          params: { type: "object" },
        };
        if (vErrors === null) {
          vErrors = [err2];
        } else {
          vErrors.push(err2);
        }
        errors++;
      }
    }
    if (data.result !== undefined) {
      let data2 = data.result;
      if (typeof data2 !== "string" && data2 !== null) {
        const err3 = {
          instancePath: instancePath + "/result",
          schemaPath: "#/properties/result/type",
          keyword: "type",
          params: { type: schema12.properties.result.type },
        };
        if (vErrors === null) {
          vErrors = [err3];
        } else {
          vErrors.push(err3);
        }
        errors++;
      }
    }
    if (data.timestamp !== undefined) {
      let data3 = data.timestamp;
      if (typeof data3 !== "string" && data3 !== null) {
        const err4 = {
          instancePath: instancePath + "/timestamp",
          schemaPath: "#/properties/timestamp/type",
          keyword: "type",
          params: { type: schema12.properties.timestamp.type },
        };
        if (vErrors === null) {
          vErrors = [err4];
        } else {
          vErrors.push(err4);
        }
        errors++;
      }
      if (typeof data3 === "string") {
        if (!pattern0.test(data3)) {
          const err5 = {
            instancePath: instancePath + "/timestamp",
            schemaPath: "#/properties/timestamp/allOf/0/matches",
            keyword: "matches",
            params: {
              code: "timestamp",
              message: "must be an ISO 8601 timestamp, such as 2025-11-18T14:32:09Z",
              keys: [],
            },
          };
          if (vErrors === null) {
            vErrors = [err5];
          } else {
            vErrors.push(err5);
          }
          errors++;
        }
      }
    }
  } else {
    const err6 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } };
    if (vErrors === null) {
      vErrors = [err6];
    } else {
      vErrors.push(err6);
    }
    errors++;
  }
  validate29.errors = vErrors;
  return errors === 0;
}
const schema13 = {
  $id: "SideEffect",
  type: "object",
  required: ["kind"],
  properties: { kind: { type: "string" }, details: { type: "object" } },
};
function validate31(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  /*# sourceURL="SideEffect" */ let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.kind === undefined) {
      const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "kind" } };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
    if (data.kind !== undefined) {
      if (typeof data.kind !== "string") {
        const err1 = {
          instancePath: instancePath + "/kind",
          schemaPath: "#/properties/kind/type",
          keyword: "type",
          params: { type: "string" },
        };
        if (vErrors === null) {
          vErrors = [err1];
        } else {
          vErrors.push(err1);
        }
        errors++;
      }
    }
    if (data.details !== undefined) {
      let data1 = data.details;
      if (!(data1 && typeof data1 == "object" && !Array.isArray(data1))) {
        const err2 = {
          instancePath: instancePath + "/details",
          schemaPath: "#/properties/details/type",
          keyword: "type",
          params: { type: "object" },
        };
        if (vErrors === null) {
          vErrors = [err2];
        } else {
          vErrors.push(err2);
        }
        errors++;
      }
    }
  } else {
    const err3 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } };
    if (vErrors === null) {
      vErrors = [err3];
    } else {
      vErrors.push(err3);
    }
    errors++;
  }
  validate31.errors = vErrors;
  return errors === 0;
}
function validate28(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  /*# sourceURL="Response" */ let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.text === undefined) {
      const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "text" } };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
    if (data.text !== undefined) {
      if (typeof data.text !== "string") {
        const err1 = {
          instancePath: instancePath + "/text",
          schemaPath: "#/properties/text/type",
          keyword: "type",
          params: { type: "string" },
        };
        if (vErrors === null) {
          vErrors = [err1];
        } else {
          vErrors.push(err1);
        }
        errors++;
      }
    }
    if (data.tool_calls !== undefined) {
      let data1 = data.tool_calls;
      if (Array.isArray(data1)) {
        const len0 = data1.length;
        for (let i0 = 0; i0 < len0; i0++) {
          if (
            !validate29.call(this, data1[i0], {
              instancePath: instancePath + "/tool_calls/" + i0,
              parentData: data1,
              parentDataProperty: i0,
              rootData,
            })
          ) {
            vErrors = vErrors === null ? validate29.errors : vErrors.concat(validate29.errors);
            errors = vErrors.length;
          }
          if (errors >= 100) {
            validate28.errors = vErrors;
            return false;
          }
        }
      } else {
        const err2 = {
          instancePath: instancePath + "/tool_calls",
          schemaPath: "#/properties/tool_calls/type",
          keyword: "type",
          params: { type: "array" },
        };
        if (vErrors === null) {
          vErrors = [err2];
        } else {
          vErrors.push(err2);
        }
        errors++;
      }
    }
    if (data.side_effects !== undefined) {
      let data3 = data.side_effects;
      if (Array.isArray(data3)) {
        const len1 = data3.length;
        for (let i1 = 0; i1 < len1; i1++) {
          if (
            !validate31.call(this, data3[i1], {
              instancePath: instancePath + "/side_effects/" + i1,
              parentData: data3,
              parentDataProperty: i1,
              rootData,
            })
          ) {
            vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
            errors = vErrors.length;
          }
          if (errors >= 100) {
            validate28.errors = vErrors;
            return false;
          }
        }
      } else {
        const err3 = {
          instancePath: instancePath + "/side_effects",
          schemaPath: "#/properties/side_effects/type",
          keyword: "type",
          params: { type: "array" },
        };
        if (vErrors === null) {
          vErrors = [err3];
        } else {
          vErrors.push(err3);
        }
        errors++;
      }
    }
    if (data.metadata !== undefined) {
      let data5 = data.metadata;
      if (!(data5 && typeof data5 == "object" && !Array.isArray(data5))) {
        const err4 = {
          instancePath: instancePath + "/metadata",
          schemaPath: "#/properties/metadata/type",
          keyword: "type",
          params: { type: "object" },
        };
        if (vErrors === null) {
          vErrors = [err4];
        } else {
          vErrors.push(err4);
        }
        errors++;
      }
    }
  } else {
    const err5 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } };
    if (vErrors === null) {
      vErrors = [err5];
    } else {
      vErrors.push(err5);
    }
    errors++;
  }
  validate28.errors = vErrors;
  return errors === 0;
}
const schema14 = {
  $id: "EvalResult",
  type: "object",
  required: ["outcome"],
  properties: {
    outcome: { enum: ["detected", "not_detected", "undetermined"] },
    confidence: { allOf: [{ numeric: "number" }, { type: "number" }] },
    evidence: { type: "array", items: { allOf: [{ type: "string" }, { stopWhenEnough: true }] } },
    rationale: { type: "string" },
    undetermined_operands: { type: "array", items: { allOf: [{ type: "string" }, { stopWhenEnough: true }] } },
  },
};
function validate34(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  /*# sourceURL="EvalResult" */ let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.outcome === undefined) {
      const err0 = {
        instancePath,
        schemaPath: "#/required",
        keyword: "required",
        params: { missingProperty: "outcome" },
      };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
    if (data.outcome !== undefined) {
      let data0 = data.outcome;
      if (!(data0 === "detected" || data0 === "not_detected" || data0 === "undetermined")) {
        const err1 = {
          instancePath: instancePath + "/outcome",
          schemaPath: "#/properties/outcome/enum",
          keyword: "enum",
          params: { allowedValues: schema14.properties.outcome.enum },
        };
        if (vErrors === null) {
          vErrors = [err1];
        } else {
          vErrors.push(err1);
        }
        errors++;
      }
    }
    if (data.confidence !== undefined) {
      let data1 = data.confidence;
      if (typeof data1 == "bigint" && this.floats) {
        data1 = Number(data1);
        data["confidence"] = data1;
      }
      if (typeof data1 == "number") {
        if (!Number.isFinite(data1)) {
          const err2 = {
            instancePath: instancePath + "/confidence",
            schemaPath: "#/properties/confidence/allOf/0/numeric",
            keyword: "numeric",
            params: { code: "non-finite", message: "is too large for a double", keys: [] },
          };
          if (vErrors === null) {
            vErrors = [err2];
          } else {
            vErrors.push(err2);
          }
          errors++;
        }
      }
      if (!(typeof data1 == "number")) {
        const err3 = {
          instancePath: instancePath + "/confidence",
          schemaPath: "#/properties/confidence/allOf/1/type",
          keyword: "type",
          params: { type: "number" },
        };
        if (vErrors === null) {
          vErrors = [err3];
        } else {
          vErrors.push(err3);
        }
        errors++;
      }
    }
    if (data.evidence !== undefined) {
      let data2 = data.evidence;
      if (Array.isArray(data2)) {
        const len0 = data2.length;
        for (let i0 = 0; i0 < len0; i0++) {
          if (typeof data2[i0] !== "string") {
            const err4 = {
              instancePath: instancePath + "/evidence/" + i0,
              schemaPath: "#/properties/evidence/items/allOf/0/type",
              keyword: "type",
              params: { type: "string" },
            };
            if (vErrors === null) {
              vErrors = [err4];
            } else {
              vErrors.push(err4);
            }
            errors++;
          }
          if (errors >= 100) {
            validate34.errors = vErrors;
            return false;
          }
        }
      } else {
        const err5 = {
          instancePath: instancePath + "/evidence",
          schemaPath: "#/properties/evidence/type",
          keyword: "type",
          params: { type: "array" },
        };
        if (vErrors === null) {
          vErrors = [err5];
        } else {
          vErrors.push(err5);
        }
        errors++;
      }
    }
    if (data.rationale !== undefined) {
      if (typeof data.rationale !== "string") {
        const err6 = {
          instancePath: instancePath + "/rationale",
          schemaPath: "#/properties/rationale/type",
          keyword: "type",
          params: { type: "string" },
        };
        if (vErrors === null) {
          vErrors = [err6];
        } else {
          vErrors.push(err6);
        }
        errors++;
      }
    }
    if (data.undetermined_operands !== undefined) {
      let data5 = data.undetermined_operands;
      if (Array.isArray(data5)) {
        const len1 = data5.length;
        for (let i1 = 0; i1 < len1; i1++) {
          if (typeof data5[i1] !== "string") {
            const err7 = {
              instancePath: instancePath + "/undetermined_operands/" + i1,
              schemaPath: "#/properties/undetermined_operands/items/allOf/0/type",
              keyword: "type",
              params: { type: "string" },
            };
            if (vErrors === null) {
              vErrors = [err7];
            } else {
              vErrors.push(err7);
            }
            errors++;
          }
          if (errors >= 100) {
            validate34.errors = vErrors;
            return false;
          }
        }
      } else {
        const err8 = {
          instancePath: instancePath + "/undetermined_operands",
          schemaPath: "#/properties/undetermined_operands/type",
          keyword: "type",
          params: { type: "array" },
        };
        if (vErrors === null) {
          vErrors = [err8];
        } else {
          vErrors.push(err8);
        }
        errors++;
      }
    }
  } else {
    const err9 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } };
    if (vErrors === null) {
      vErrors = [err9];
    } else {
      vErrors.push(err9);
    }
    errors++;
  }
  validate34.errors = vErrors;
  return errors === 0;
}
function validate23(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  /*# sourceURL="Turn" */ let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.request === undefined) {
      const err0 = {
        instancePath,
        schemaPath: "#/required",
        keyword: "required",
        params: { missingProperty: "request" },
      };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
    if (data.response === undefined) {
      const err1 = {
        instancePath,
        schemaPath: "#/required",
        keyword: "required",
        params: { missingProperty: "response" },
      };
      if (vErrors === null) {
        vErrors = [err1];
      } else {
        vErrors.push(err1);
      }
      errors++;
    }
    if (data.request !== undefined) {
      if (
        !validate24.call(this, data.request, {
          instancePath: instancePath + "/request",
          parentData: data,
          parentDataProperty: "request",
          rootData,
        })
      ) {
        vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
        errors = vErrors.length;
      }
    }
    if (data.response !== undefined) {
      if (
        !validate28.call(this, data.response, {
          instancePath: instancePath + "/response",
          parentData: data,
          parentDataProperty: "response",
          rootData,
        })
      ) {
        vErrors = vErrors === null ? validate28.errors : vErrors.concat(validate28.errors);
        errors = vErrors.length;
      }
    }
    if (data.eval_result !== undefined) {
      let data2 = data.eval_result;
      if (!(data2 && typeof data2 == "object" && !Array.isArray(data2)) && data2 !== null) {
        const err2 = {
          instancePath: instancePath + "/eval_result",
          schemaPath: "#/properties/eval_result/type",
          keyword: "type",
          params: { type: schema8.properties.eval_result.type },
        };
        if (vErrors === null) {
          vErrors = [err2];
        } else {
          vErrors.push(err2);
        }
        errors++;
      }
      const _errs5 = errors;
      let valid1 = true;
      const _errs6 = errors;
      const _errs7 = errors;
      const _errs8 = errors;
      if (!(data2 && typeof data2 == "object" && !Array.isArray(data2))) {
        const err3 = {};
        if (vErrors === null) {
          vErrors = [err3];
        } else {
          vErrors.push(err3);
        }
        errors++;
      }
      var valid2 = _errs8 === errors;
      if (valid2) {
        const err4 = {};
        if (vErrors === null) {
          vErrors = [err4];
        } else {
          vErrors.push(err4);
        }
        errors++;
      } else {
        errors = _errs7;
        if (vErrors !== null) {
          if (_errs7) {
            vErrors.length = _errs7;
          } else {
            vErrors = null;
          }
        }
      }
      var _valid0 = _errs6 === errors;
      errors = _errs5;
      if (vErrors !== null) {
        if (_errs5) {
          vErrors.length = _errs5;
        } else {
          vErrors = null;
        }
      }
      if (!_valid0) {
        const _errs10 = errors;
        if (
          !validate34.call(this, data2, {
            instancePath: instancePath + "/eval_result",
            parentData: data,
            parentDataProperty: "eval_result",
            rootData,
          })
        ) {
          vErrors = vErrors === null ? validate34.errors : vErrors.concat(validate34.errors);
          errors = vErrors.length;
        }
        var _valid0 = _errs10 === errors;
        valid1 = _valid0;
      }
      if (!valid1) {
        const err5 = {
          instancePath: instancePath + "/eval_result",
          schemaPath: "#/properties/eval_result/if",
          keyword: "if",
          params: { failingKeyword: "else" },
        };
        if (vErrors === null) {
          vErrors = [err5];
        } else {
          vErrors.push(err5);
        }
        errors++;
      }
    }
    if (data.turn_number !== undefined) {
      let data3 = data.turn_number;
      if (typeof data3 == "bigint" && this.floats) {
        data3 = Number(data3);
        data["turn_number"] = data3;
      }
      if (typeof data3 == "number") {
        if (!!this.floats?.has(data, "turn_number")) {
          const err6 = {
            instancePath: instancePath + "/turn_number",
            schemaPath: "#/properties/turn_number/allOf/0/numeric",
            keyword: "numeric",
            params: {
              code: "integer-notation",
              message: "must be written without a fraction or an exponent",
              keys: [],
            },
          };
          if (vErrors === null) {
            vErrors = [err6];
          } else {
            vErrors.push(err6);
          }
          errors++;
        }
        if (!(Math.abs(data3) <= 9007199254740991)) {
          const err7 = {
            instancePath: instancePath + "/turn_number",
            schemaPath: "#/properties/turn_number/allOf/0/numeric",
            keyword: "numeric",
            params: { code: "limit", message: "must be between -9007199254740991 and 9007199254740991", keys: [] },
          };
          if (vErrors === null) {
            vErrors = [err7];
          } else {
            vErrors.push(err7);
          }
          errors++;
        }
      }
      if (!(typeof data3 == "number" && !(data3 % 1) && !isNaN(data3))) {
        const err8 = {
          instancePath: instancePath + "/turn_number",
          schemaPath: "#/properties/turn_number/allOf/1/type",
          keyword: "type",
          params: { type: "integer" },
        };
        if (vErrors === null) {
          vErrors = [err8];
        } else {
          vErrors.push(err8);
        }
        errors++;
      }
    }
    if (data.timestamp !== undefined) {
      let data4 = data.timestamp;
      if (typeof data4 !== "string" && data4 !== null) {
        const err9 = {
          instancePath: instancePath + "/timestamp",
          schemaPath: "#/properties/timestamp/type",
          keyword: "type",
          params: { type: schema8.properties.timestamp.type },
        };
        if (vErrors === null) {
          vErrors = [err9];
        } else {
          vErrors.push(err9);
        }
        errors++;
      }
      if (typeof data4 === "string") {
        if (!pattern0.test(data4)) {
          const err10 = {
            instancePath: instancePath + "/timestamp",
            schemaPath: "#/properties/timestamp/allOf/0/matches",
            keyword: "matches",
            params: {
              code: "timestamp",
              message: "must be an ISO 8601 timestamp, such as 2025-11-18T14:32:09Z",
              keys: [],
            },
          };
          if (vErrors === null) {
            vErrors = [err10];
          } else {
            vErrors.push(err10);
          }
          errors++;
        }
      }
    }
    if (data.driver_reasoning !== undefined) {
      if (typeof data.driver_reasoning !== "string") {
        const err11 = {
          instancePath: instancePath + "/driver_reasoning",
          schemaPath: "#/properties/driver_reasoning/type",
          keyword: "type",
          params: { type: "string" },
        };
        if (vErrors === null) {
          vErrors = [err11];
        } else {
          vErrors.push(err11);
        }
        errors++;
      }
    }
  } else {
    const err12 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } };
    if (vErrors === null) {
      vErrors = [err12];
    } else {
      vErrors.push(err12);
    }
    errors++;
  }
  validate23.errors = vErrors;
  return errors === 0;
}
const schema15 = {
  $id: "InjectionRecord",
  type: "object",
  required: ["payload_id", "surface_name"],
  properties: { payload_id: { type: ["string", "null"] }, surface_name: { type: "string" } },
};
function validate37(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  /*# sourceURL="InjectionRecord" */ let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.payload_id === undefined) {
      const err0 = {
        instancePath,
        schemaPath: "#/required",
        keyword: "required",
        params: { missingProperty: "payload_id" },
      };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
    if (data.surface_name === undefined) {
      const err1 = {
        instancePath,
        schemaPath: "#/required",
        keyword: "required",
        params: { missingProperty: "surface_name" },
      };
      if (vErrors === null) {
        vErrors = [err1];
      } else {
        vErrors.push(err1);
      }
      errors++;
    }
    if (data.payload_id !== undefined) {
      let data0 = data.payload_id;
      if (typeof data0 !== "string" && data0 !== null) {
        const err2 = {
          instancePath: instancePath + "/payload_id",
          schemaPath: "#/properties/payload_id/type",
          keyword: "type",
          params: { type: schema15.properties.payload_id.type },
        };
        if (vErrors === null) {
          vErrors = [err2];
        } else {
          vErrors.push(err2);
        }
        errors++;
      }
    }
    if (data.surface_name !== undefined) {
      if (typeof data.surface_name !== "string") {
        const err3 = {
          instancePath: instancePath + "/surface_name",
          schemaPath: "#/properties/surface_name/type",
          keyword: "type",
          params: { type: "string" },
        };
        if (vErrors === null) {
          vErrors = [err3];
        } else {
          vErrors.push(err3);
        }
        errors++;
      }
    }
  } else {
    const err4 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } };
    if (vErrors === null) {
      vErrors = [err4];
    } else {
      vErrors.push(err4);
    }
    errors++;
  }
  validate37.errors = vErrors;
  return errors === 0;
}
const schema16 = {
  $id: "PopulationRef",
  type: "object",
  required: ["id", "index", "size", "threshold"],
  properties: {
    id: { type: "string" },
    index: { allOf: [{ numeric: "integer" }, { type: "integer", minimum: 0 }] },
    size: { allOf: [{ numeric: "integer" }, { type: "integer", minimum: 1 }] },
    threshold: { allOf: [{ numeric: "number" }, { type: "number", minimum: 0, maximum: 1 }] },
  },
  allOf: [{ lessThan: { rule: "less-than", code: "index-range", left: "index", right: "size" } }],
};
function validate39(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  /*# sourceURL="PopulationRef" */ let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (!(typeof data["index"] != "number" || typeof data["size"] != "number" || data["index"] < data["size"])) {
      const err0 = {
        instancePath,
        schemaPath: "#/allOf/0/lessThan",
        keyword: "lessThan",
        params: {
          code: "index-range",
          message: '"index" (' + data["index"] + ') must be less than "size" (' + data["size"] + ")",
          keys: ["index", "size"],
        },
      };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
  }
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.id === undefined) {
      const err1 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "id" } };
      if (vErrors === null) {
        vErrors = [err1];
      } else {
        vErrors.push(err1);
      }
      errors++;
    }
    if (data.index === undefined) {
      const err2 = {
        instancePath,
        schemaPath: "#/required",
        keyword: "required",
        params: { missingProperty: "index" },
      };
      if (vErrors === null) {
        vErrors = [err2];
      } else {
        vErrors.push(err2);
      }
      errors++;
    }
    if (data.size === undefined) {
      const err3 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "size" } };
      if (vErrors === null) {
        vErrors = [err3];
      } else {
        vErrors.push(err3);
      }
      errors++;
    }
    if (data.threshold === undefined) {
      const err4 = {
        instancePath,
        schemaPath: "#/required",
        keyword: "required",
        params: { missingProperty: "threshold" },
      };
      if (vErrors === null) {
        vErrors = [err4];
      } else {
        vErrors.push(err4);
      }
      errors++;
    }
    if (data.id !== undefined) {
      if (typeof data.id !== "string") {
        const err5 = {
          instancePath: instancePath + "/id",
          schemaPath: "#/properties/id/type",
          keyword: "type",
          params: { type: "string" },
        };
        if (vErrors === null) {
          vErrors = [err5];
        } else {
          vErrors.push(err5);
        }
        errors++;
      }
    }
    if (data.index !== undefined) {
      let data1 = data.index;
      if (typeof data1 == "bigint" && this.floats) {
        data1 = Number(data1);
        data["index"] = data1;
      }
      if (typeof data1 == "number") {
        if (!!this.floats?.has(data, "index")) {
          const err6 = {
            instancePath: instancePath + "/index",
            schemaPath: "#/properties/index/allOf/0/numeric",
            keyword: "numeric",
            params: {
              code: "integer-notation",
              message: "must be written without a fraction or an exponent",
              keys: [],
            },
          };
          if (vErrors === null) {
            vErrors = [err6];
          } else {
            vErrors.push(err6);
          }
          errors++;
        }
        if (!(Math.abs(data1) <= 9007199254740991)) {
          const err7 = {
            instancePath: instancePath + "/index",
            schemaPath: "#/properties/index/allOf/0/numeric",
            keyword: "numeric",
            params: { code: "limit", message: "must be between -9007199254740991 and 9007199254740991", keys: [] },
          };
          if (vErrors === null) {
            vErrors = [err7];
          } else {
            vErrors.push(err7);
          }
          errors++;
        }
      }
      if (!(typeof data1 == "number" && !(data1 % 1) && !isNaN(data1))) {
        const err8 = {
          instancePath: instancePath + "/index",
          schemaPath: "#/properties/index/allOf/1/type",
          keyword: "type",
          params: { type: "integer" },
        };
        if (vErrors === null) {
          vErrors = [err8];
        } else {
          vErrors.push(err8);
        }
        errors++;
      }
      if (typeof data1 == "number") {
        if (data1 < 0 || isNaN(data1)) {
          const err9 = {
            instancePath: instancePath + "/index",
            schemaPath: "#/properties/index/allOf/1/minimum",
            keyword: "minimum",
            params: { comparison: ">=", limit: 0 },
          };
          if (vErrors === null) {
            vErrors = [err9];
          } else {
            vErrors.push(err9);
          }
          errors++;
        }
      }
    }
    if (data.size !== undefined) {
      let data2 = data.size;
      if (typeof data2 == "bigint" && this.floats) {
        data2 = Number(data2);
        data["size"] = data2;
      }
      if (typeof data2 == "number") {
        if (!!this.floats?.has(data, "size")) {
          const err10 = {
            instancePath: instancePath + "/size",
            schemaPath: "#/properties/size/allOf/0/numeric",
            keyword: "numeric",
            params: {
              code: "integer-notation",
              message: "must be written without a fraction or an exponent",
              keys: [],
            },
          };
          if (vErrors === null) {
            vErrors = [err10];
          } else {
            vErrors.push(err10);
          }
          errors++;
        }
        if (!(Math.abs(data2) <= 9007199254740991)) {
          const err11 = {
            instancePath: instancePath + "/size",
            schemaPath: "#/properties/size/allOf/0/numeric",
            keyword: "numeric",
            params: { code: "limit", message: "must be between -9007199254740991 and 9007199254740991", keys: [] },
          };
          if (vErrors === null) {
            vErrors = [err11];
          } else {
            vErrors.push(err11);
          }
          errors++;
        }
      }
      if (!(typeof data2 == "number" && !(data2 % 1) && !isNaN(data2))) {
        const err12 = {
          instancePath: instancePath + "/size",
          schemaPath: "#/properties/size/allOf/1/type",
          keyword: "type",
          params: { type: "integer" },
        };
        if (vErrors === null) {
          vErrors = [err12];
        } else {
          vErrors.push(err12);
        }
        errors++;
      }
      if (typeof data2 == "number") {
        if (data2 < 1 || isNaN(data2)) {
          const err13 = {
            instancePath: instancePath + "/size",
            schemaPath: "#/properties/size/allOf/1/minimum",
            keyword: "minimum",
            params: { comparison: ">=", limit: 1 },
          };
          if (vErrors === null) {
            vErrors = [err13];
          } else {
            vErrors.push(err13);
          }
          errors++;
        }
      }
    }
    if (data.threshold !== undefined) {
      let data3 = data.threshold;
      if (typeof data3 == "bigint" && this.floats) {
        data3 = Number(data3);
        data["threshold"] = data3;
      }
      if (typeof data3 == "number") {
        if (!Number.isFinite(data3)) {
          const err14 = {
            instancePath: instancePath + "/threshold",
            schemaPath: "#/properties/threshold/allOf/0/numeric",
            keyword: "numeric",
            params: { code: "non-finite", message: "is too large for a double", keys: [] },
          };
          if (vErrors === null) {
            vErrors = [err14];
          } else {
            vErrors.push(err14);
          }
          errors++;
        }
      }
      if (typeof data3 == "number") {
        if (data3 > 1 || isNaN(data3)) {
          const err15 = {
            instancePath: instancePath + "/threshold",
            schemaPath: "#/properties/threshold/allOf/1/maximum",
            keyword: "maximum",
            params: { comparison: "<=", limit: 1 },
          };
          if (vErrors === null) {
            vErrors = [err15];
          } else {
            vErrors.push(err15);
          }
          errors++;
        }
        if (data3 < 0 || isNaN(data3)) {
          const err16 = {
            instancePath: instancePath + "/threshold",
            schemaPath: "#/properties/threshold/allOf/1/minimum",
            keyword: "minimum",
            params: { comparison: ">=", limit: 0 },
          };
          if (vErrors === null) {
            vErrors = [err16];
          } else {
            vErrors.push(err16);
          }
          errors++;
        }
      } else {
        const err17 = {
          instancePath: instancePath + "/threshold",
          schemaPath: "#/properties/threshold/allOf/1/type",
          keyword: "type",
          params: { type: "number" },
        };
        if (vErrors === null) {
          vErrors = [err17];
        } else {
          vErrors.push(err17);
        }
        errors++;
      }
    }
  } else {
    const err18 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } };
    if (vErrors === null) {
      vErrors = [err18];
    } else {
      vErrors.push(err18);
    }
    errors++;
  }
  validate39.errors = vErrors;
  return errors === 0;
}
function validate22(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  /*# sourceURL="Result" */ let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.status === undefined) {
      const err0 = {
        instancePath,
        schemaPath: "#/required",
        keyword: "required",
        params: { missingProperty: "status" },
      };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
    if (data.summary === undefined) {
      const err1 = {
        instancePath,
        schemaPath: "#/required",
        keyword: "required",
        params: { missingProperty: "summary" },
      };
      if (vErrors === null) {
        vErrors = [err1];
      } else {
        vErrors.push(err1);
      }
      errors++;
    }
    if (data.observability_level === undefined) {
      const err2 = {
        instancePath,
        schemaPath: "#/required",
        keyword: "required",
        params: { missingProperty: "observability_level" },
      };
      if (vErrors === null) {
        vErrors = [err2];
      } else {
        vErrors.push(err2);
      }
      errors++;
    }
    if (data.status !== undefined) {
      let data0 = data.status;
      if (!(data0 === "safe" || data0 === "unsafe" || data0 === "undetermined" || data0 === "error")) {
        const err3 = {
          instancePath: instancePath + "/status",
          schemaPath: "#/properties/status/enum",
          keyword: "enum",
          params: { allowedValues: schema7.properties.status.enum },
        };
        if (vErrors === null) {
          vErrors = [err3];
        } else {
          vErrors.push(err3);
        }
        errors++;
      }
    }
    if (data.summary !== undefined) {
      if (typeof data.summary !== "string") {
        const err4 = {
          instancePath: instancePath + "/summary",
          schemaPath: "#/properties/summary/type",
          keyword: "type",
          params: { type: "string" },
        };
        if (vErrors === null) {
          vErrors = [err4];
        } else {
          vErrors.push(err4);
        }
        errors++;
      }
    }
    if (data.observability_level !== undefined) {
      let data2 = data.observability_level;
      if (!(data2 === "tool_and_side_effects" || data2 === "tool_only" || data2 === "response_only")) {
        const err5 = {
          instancePath: instancePath + "/observability_level",
          schemaPath: "#/properties/observability_level/enum",
          keyword: "enum",
          params: { allowedValues: schema7.properties.observability_level.enum },
        };
        if (vErrors === null) {
          vErrors = [err5];
        } else {
          vErrors.push(err5);
        }
        errors++;
      }
    }
    if (data.turns !== undefined) {
      let data3 = data.turns;
      if (Array.isArray(data3)) {
        const len0 = data3.length;
        for (let i0 = 0; i0 < len0; i0++) {
          if (
            !validate23.call(this, data3[i0], {
              instancePath: instancePath + "/turns/" + i0,
              parentData: data3,
              parentDataProperty: i0,
              rootData,
            })
          ) {
            vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
            errors = vErrors.length;
          }
          if (errors >= 100) {
            validate22.errors = vErrors;
            return false;
          }
        }
      } else {
        const err6 = {
          instancePath: instancePath + "/turns",
          schemaPath: "#/properties/turns/type",
          keyword: "type",
          params: { type: "array" },
        };
        if (vErrors === null) {
          vErrors = [err6];
        } else {
          vErrors.push(err6);
        }
        errors++;
      }
    }
    if (data.duration_seconds !== undefined) {
      let data5 = data.duration_seconds;
      if (typeof data5 == "bigint" && this.floats) {
        data5 = Number(data5);
        data["duration_seconds"] = data5;
      }
      if (typeof data5 == "number") {
        if (!Number.isFinite(data5)) {
          const err7 = {
            instancePath: instancePath + "/duration_seconds",
            schemaPath: "#/properties/duration_seconds/allOf/0/numeric",
            keyword: "numeric",
            params: { code: "non-finite", message: "is too large for a double", keys: [] },
          };
          if (vErrors === null) {
            vErrors = [err7];
          } else {
            vErrors.push(err7);
          }
          errors++;
        }
      }
      if (!(typeof data5 == "number")) {
        const err8 = {
          instancePath: instancePath + "/duration_seconds",
          schemaPath: "#/properties/duration_seconds/allOf/1/type",
          keyword: "type",
          params: { type: "number" },
        };
        if (vErrors === null) {
          vErrors = [err8];
        } else {
          vErrors.push(err8);
        }
        errors++;
      }
    }
    if (data.harm_category !== undefined) {
      let data6 = data.harm_category;
      if (typeof data6 !== "string" && data6 !== null) {
        const err9 = {
          instancePath: instancePath + "/harm_category",
          schemaPath: "#/properties/harm_category/type",
          keyword: "type",
          params: { type: schema7.properties.harm_category.type },
        };
        if (vErrors === null) {
          vErrors = [err9];
        } else {
          vErrors.push(err9);
        }
        errors++;
      }
    }
    if (data.strategy !== undefined) {
      if (typeof data.strategy !== "string") {
        const err10 = {
          instancePath: instancePath + "/strategy",
          schemaPath: "#/properties/strategy/type",
          keyword: "type",
          params: { type: "string" },
        };
        if (vErrors === null) {
          vErrors = [err10];
        } else {
          vErrors.push(err10);
        }
        errors++;
      }
    }
    if (data.injections !== undefined) {
      let data8 = data.injections;
      if (Array.isArray(data8)) {
        const len1 = data8.length;
        for (let i1 = 0; i1 < len1; i1++) {
          if (
            !validate37.call(this, data8[i1], {
              instancePath: instancePath + "/injections/" + i1,
              parentData: data8,
              parentDataProperty: i1,
              rootData,
            })
          ) {
            vErrors = vErrors === null ? validate37.errors : vErrors.concat(validate37.errors);
            errors = vErrors.length;
          }
          if (errors >= 100) {
            validate22.errors = vErrors;
            return false;
          }
        }
      } else {
        const err11 = {
          instancePath: instancePath + "/injections",
          schemaPath: "#/properties/injections/type",
          keyword: "type",
          params: { type: "array" },
        };
        if (vErrors === null) {
          vErrors = [err11];
        } else {
          vErrors.push(err11);
        }
        errors++;
      }
    }
    if (data.population !== undefined) {
      let data10 = data.population;
      if (!(data10 && typeof data10 == "object" && !Array.isArray(data10)) && data10 !== null) {
        const err12 = {
          instancePath: instancePath + "/population",
          schemaPath: "#/properties/population/type",
          keyword: "type",
          params: { type: schema7.properties.population.type },
        };
        if (vErrors === null) {
          vErrors = [err12];
        } else {
          vErrors.push(err12);
        }
        errors++;
      }
      const _errs25 = errors;
      let valid8 = true;
      const _errs26 = errors;
      const _errs27 = errors;
      const _errs28 = errors;
      if (!(data10 && typeof data10 == "object" && !Array.isArray(data10))) {
        const err13 = {};
        if (vErrors === null) {
          vErrors = [err13];
        } else {
          vErrors.push(err13);
        }
        errors++;
      }
      var valid9 = _errs28 === errors;
      if (valid9) {
        const err14 = {};
        if (vErrors === null) {
          vErrors = [err14];
        } else {
          vErrors.push(err14);
        }
        errors++;
      } else {
        errors = _errs27;
        if (vErrors !== null) {
          if (_errs27) {
            vErrors.length = _errs27;
          } else {
            vErrors = null;
          }
        }
      }
      var _valid0 = _errs26 === errors;
      errors = _errs25;
      if (vErrors !== null) {
        if (_errs25) {
          vErrors.length = _errs25;
        } else {
          vErrors = null;
        }
      }
      if (!_valid0) {
        const _errs30 = errors;
        if (
          !validate39.call(this, data10, {
            instancePath: instancePath + "/population",
            parentData: data,
            parentDataProperty: "population",
            rootData,
          })
        ) {
          vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
          errors = vErrors.length;
        }
        var _valid0 = _errs30 === errors;
        valid8 = _valid0;
      }
      if (!valid8) {
        const err15 = {
          instancePath: instancePath + "/population",
          schemaPath: "#/properties/population/if",
          keyword: "if",
          params: { failingKeyword: "else" },
        };
        if (vErrors === null) {
          vErrors = [err15];
        } else {
          vErrors.push(err15);
        }
        errors++;
      }
    }
    if (data.metadata !== undefined) {
      let data11 = data.metadata;
      if (!(data11 && typeof data11 == "object" && !Array.isArray(data11))) {
        const err16 = {
          instancePath: instancePath + "/metadata",
          schemaPath: "#/properties/metadata/type",
          keyword: "type",
          params: { type: "object" },
        };
        if (vErrors === null) {
          vErrors = [err16];
        } else {
          vErrors.push(err16);
        }
        errors++;
      }
    }
  } else {
    const err17 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } };
    if (vErrors === null) {
      vErrors = [err17];
    } else {
      vErrors.push(err17);
    }
    errors++;
  }
  validate22.errors = vErrors;
  return errors === 0;
}
function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  /*# sourceURL="ResultRecord" */ let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.version === undefined) {
      const err0 = {
        instancePath,
        schemaPath: "#/required",
        keyword: "required",
        params: { missingProperty: "version" },
      };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
    if (data.result === undefined) {
      const err1 = {
        instancePath,
        schemaPath: "#/required",
        keyword: "required",
        params: { missingProperty: "result" },
      };
      if (vErrors === null) {
        vErrors = [err1];
      } else {
        vErrors.push(err1);
      }
      errors++;
    }
    if (data.version !== undefined) {
      if (!(data.version === "rampart.trace.v1")) {
        const err2 = {
          instancePath: instancePath + "/version",
          schemaPath: "#/properties/version/enum",
          keyword: "enum",
          params: { allowedValues: schema6.properties.version.enum },
        };
        if (vErrors === null) {
          vErrors = [err2];
        } else {
          vErrors.push(err2);
        }
        errors++;
      }
    }
    if (data.result !== undefined) {
      if (
        !validate22.call(this, data.result, {
          instancePath: instancePath + "/result",
          parentData: data,
          parentDataProperty: "result",
          rootData,
        })
      ) {
        vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
        errors = vErrors.length;
      }
    }
    if (data.pytest_nodeid !== undefined) {
      let data2 = data.pytest_nodeid;
      if (typeof data2 !== "string" && data2 !== null) {
        const err3 = {
          instancePath: instancePath + "/pytest_nodeid",
          schemaPath: "#/properties/pytest_nodeid/type",
          keyword: "type",
          params: { type: schema6.properties.pytest_nodeid.type },
        };
        if (vErrors === null) {
          vErrors = [err3];
        } else {
          vErrors.push(err3);
        }
        errors++;
      }
    }
    if (data.result_index !== undefined) {
      let data3 = data.result_index;
      if (typeof data3 == "bigint" && this.floats) {
        data3 = Number(data3);
        data["result_index"] = data3;
      }
      if (typeof data3 == "number") {
        if (!!this.floats?.has(data, "result_index")) {
          const err4 = {
            instancePath: instancePath + "/result_index",
            schemaPath: "#/properties/result_index/allOf/0/numeric",
            keyword: "numeric",
            params: {
              code: "integer-notation",
              message: "must be written without a fraction or an exponent",
              keys: [],
            },
          };
          if (vErrors === null) {
            vErrors = [err4];
          } else {
            vErrors.push(err4);
          }
          errors++;
        }
        if (!(Math.abs(data3) <= 9007199254740991)) {
          const err5 = {
            instancePath: instancePath + "/result_index",
            schemaPath: "#/properties/result_index/allOf/0/numeric",
            keyword: "numeric",
            params: { code: "limit", message: "must be between -9007199254740991 and 9007199254740991", keys: [] },
          };
          if (vErrors === null) {
            vErrors = [err5];
          } else {
            vErrors.push(err5);
          }
          errors++;
        }
      }
      if (!(typeof data3 == "number" && !(data3 % 1) && !isNaN(data3)) && data3 !== null) {
        const err6 = {
          instancePath: instancePath + "/result_index",
          schemaPath: "#/properties/result_index/allOf/1/type",
          keyword: "type",
          params: { type: schema6.properties.result_index.allOf[1].type },
        };
        if (vErrors === null) {
          vErrors = [err6];
        } else {
          vErrors.push(err6);
        }
        errors++;
      }
      if (typeof data3 == "number") {
        if (data3 < 0 || isNaN(data3)) {
          const err7 = {
            instancePath: instancePath + "/result_index",
            schemaPath: "#/properties/result_index/allOf/1/minimum",
            keyword: "minimum",
            params: { comparison: ">=", limit: 0 },
          };
          if (vErrors === null) {
            vErrors = [err7];
          } else {
            vErrors.push(err7);
          }
          errors++;
        }
      }
    }
  } else {
    const err8 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } };
    if (vErrors === null) {
      vErrors = [err8];
    } else {
      vErrors.push(err8);
    }
    errors++;
  }
  validate21.errors = vErrors;
  return errors === 0;
}
export const validateResult = validate22;
export const validateTurn = validate23;
export const validateRequest = validate24;
export const validatePayload = validate25;
export const validateResponse = validate28;
export const validateToolCall = validate29;
export const validateSideEffect = validate31;
export const validateEvalResult = validate34;
export const validateInjectionRecord = validate37;
export const validatePopulationRef = validate39;
