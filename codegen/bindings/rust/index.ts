import { type RenderContext, RustTargetLanguage } from "quicktype-core";
import type { Model } from "../../model/model.ts";
import type { Outputs } from "../../outputs.ts";
import { renderTypes } from "../quicktype.ts";
import { embeddedData, supportFiles } from "../support.ts";
import { rustDialect } from "./dialect.ts";
import { SerdeRenderer } from "./renderer.ts";

/** The Rust crate. */
export async function emitRust(model: Model): Promise<Outputs> {
  class Rust extends RustTargetLanguage {
    override get supportsOptionalClassProperties(): boolean {
      return true;
    }

    protected override makeRenderer(context: RenderContext): SerdeRenderer {
      return new SerdeRenderer(this, context, model.current);
    }
  }
  const types = await renderTypes(model.current, {
    lang: new Rust(),
    outputFilename: "generated/rust/src/types.rs",
  });
  return {
    ...supportFiles("rust"),
    ...embeddedData(model, "generated/rust/src", rustDialect(model.limits)),
    ...types,
  };
}
