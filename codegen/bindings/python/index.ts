import { PythonTargetLanguage, type RenderContext } from "quicktype-core";
import type { Upgrades } from "../../migration/index.ts";
import type { Model } from "../../model/model.ts";
import type { Outputs } from "../../outputs.ts";
import { renderTypes } from "../quicktype.ts";
import { asJson, embeddedData, supportFiles } from "../support.ts";
import { pythonDialect } from "./dialect.ts";
import { ModelRenderer } from "./renderer.ts";

const SOURCES = "generated/python/src/rampart_trace";
/** The trace major whose fields RAMPART's own objects have, and from which the pytest plugin upgrades them. */
const RAMPART_MAJOR = 2;

/** The Python package: pydantic models, and a codec that validates with jsonschema-rs. */
export async function emitPython(model: Model, upgrades: Upgrades): Promise<Outputs> {
  class Python extends PythonTargetLanguage {
    override get supportsOptionalClassProperties(): boolean {
      return true;
    }

    protected override makeRenderer(context: RenderContext): ModelRenderer {
      return new ModelRenderer(this, context, model.current);
    }
  }
  const outputFilename = `${SOURCES}/models.py`;
  return {
    ...supportFiles("python"),
    ...embeddedData(model, SOURCES, pythonDialect(model.limits)),
    [`${SOURCES}/upgrades.json`]: asJson(
      model.traces.flatMap(({ id, major }) => (major > RAMPART_MAJOR && upgrades[id]) || []),
    ),
    ...(await renderTypes(model.current, { lang: new Python(), outputFilename })),
  };
}
