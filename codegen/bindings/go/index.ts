import { GoTargetLanguage, type RenderContext } from "quicktype-core";
import type { Contract } from "../../model/contract.ts";
import type { Outputs } from "../../outputs.ts";
import type { Dialect } from "../../views/precise-view.ts";
import { renderTypes } from "../quicktype.ts";
import { embeddedData, supportFiles, transportData } from "../support.ts";
import { StructRenderer } from "./renderer.ts";

/** The keywords of `keywords.go`. */
const DIALECT: Dialect = { check: (check) => ({ check }), items: (eachItem) => ({ eachItem }) };

/** The Go module: structs, and a codec that validates with santhosh-tekuri/jsonschema. */
export async function emitGo(contract: Contract): Promise<Outputs> {
  class Go extends GoTargetLanguage {
    protected override makeRenderer(context: RenderContext): StructRenderer {
      return new StructRenderer(this, context, contract.current);
    }
  }
  const outputFilename = "generated/go/types.go";
  return {
    ...supportFiles("go"),
    ...embeddedData(contract, "generated/go/embedded", DIALECT),
    ...transportData(contract, "generated/go/embedded"),
    ...(await renderTypes(contract.current, { lang: new Go(), outputFilename })),
  };
}
