import { type RenderContext, RustTargetLanguage } from "quicktype-core";
import type { Contract } from "../../model/contract.ts";
import type { Outputs } from "../../outputs.ts";
import { renderTypes } from "../quicktype.ts";
import { embeddedData, supportFiles, transportData } from "../support.ts";
import { rustDialect } from "./dialect.ts";
import { SerdeRenderer } from "./renderer.ts";

/** The Rust crate. */
export async function emitRust(contract: Contract): Promise<Outputs> {
  class Rust extends RustTargetLanguage {
    override get supportsOptionalClassProperties(): boolean {
      return true;
    }

    protected override makeRenderer(context: RenderContext): SerdeRenderer {
      return new SerdeRenderer(this, context, contract.current);
    }
  }
  const types = await renderTypes(contract.current, {
    lang: new Rust(),
    outputFilename: "generated/rust/src/types.rs",
  });
  return {
    ...supportFiles("rust"),
    ...embeddedData(contract, "generated/rust/src", rustDialect(contract.limits)),
    ...transportData(contract, "generated/rust/src"),
    ...types,
  };
}
