import { PythonTargetLanguage, type RenderContext } from "quicktype-core";
import type { Contract } from "../../model/contract.ts";
import type { Outputs } from "../../outputs.ts";
import { plainTypes, renderTypes } from "../quicktype.ts";
import { embeddedData, supportFiles, transportData } from "../support.ts";
import { ModelRenderer } from "./renderer.ts";

const SOURCES = "generated/python/src/rampart_trace";

/** The Python package: pydantic models, and a codec that validates with jsonschema-rs. */
export async function emitPython(contract: Contract): Promise<Outputs> {
  class Python extends PythonTargetLanguage {
    override get supportsOptionalClassProperties(): boolean {
      return true;
    }

    protected override makeRenderer(context: RenderContext): ModelRenderer {
      return new ModelRenderer(this, context, contract.current);
    }
  }
  const outputFilename = `${SOURCES}/models.py`;
  return {
    ...supportFiles("python"),
    ...embeddedData(contract, SOURCES),
    ...transportData(contract, SOURCES),
    ...(await renderTypes(contract.current, { lang: new Python(), outputFilename, override: plainTypes })),
  };
}
