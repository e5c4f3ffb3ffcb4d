import { JavaTargetLanguage, type RenderContext } from "quicktype-core";
import type { Contract } from "../../model/contract.ts";
import type { Outputs } from "../../outputs.ts";
import { plainTypes, renderTypes } from "../quicktype.ts";
import { embeddedData, supportFiles } from "../support.ts";
import { BeanRenderer, PACKAGE } from "./renderer.ts";

/** The Maven module: Jackson classes, and a codec that validates with networknt's library. */
export async function emitJava(contract: Contract): Promise<Outputs> {
  class Java extends JavaTargetLanguage {
    override get supportsOptionalClassProperties(): boolean {
      return true;
    }

    protected override makeRenderer(context: RenderContext): BeanRenderer {
      return new BeanRenderer(this, context, contract.current);
    }
  }
  const folder = (kind: string): string => `generated/java/src/main/${kind}/${PACKAGE.replaceAll(".", "/")}`;
  const types = await renderTypes(contract.current, { lang: new Java(), override: plainTypes });
  return {
    ...supportFiles("java"),
    ...embeddedData(contract, folder("resources")),
    ...Object.fromEntries(Object.entries(types).map(([name, text]) => [`${folder("java")}/${name}`, text])),
  };
}
