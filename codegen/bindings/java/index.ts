import { JavaTargetLanguage, type RenderContext } from "quicktype-core";
import type { Model } from "../../model/model.ts";
import type { Outputs } from "../../outputs.ts";
import type { ValidatorDialect } from "../../views/precise-view.ts";
import { renderTypes } from "../quicktype.ts";
import { embeddedData, supportFiles } from "../support.ts";
import { BeanRenderer, PACKAGE } from "./renderer.ts";

/** The keywords of `RuleKeyword` and `UnlessNullKeyword`. A rule's pattern must match a whole string, and a schema's need not. */
const DIALECT: ValidatorDialect = {
  check: (rule) => (rule.rule === "pattern" && rule.code === "schema" ? { pattern: rule.pattern } : { rule }),
  unlessNull: (unlessNull) => ({ unlessNull }),
};

/** The Maven module: Jackson classes, and a codec that validates with networknt's library. */
export async function emitJava(model: Model): Promise<Outputs> {
  class Java extends JavaTargetLanguage {
    override get supportsOptionalClassProperties(): boolean {
      return true;
    }

    protected override makeRenderer(context: RenderContext): BeanRenderer {
      return new BeanRenderer(this, context, model.current);
    }
  }
  const folder = (kind: string): string => `generated/java/src/main/${kind}/${PACKAGE.replaceAll(".", "/")}`;
  const types = await renderTypes(model.current, { lang: new Java() });
  return {
    ...supportFiles("java"),
    ...embeddedData(model, folder("resources"), DIALECT),
    ...Object.fromEntries(Object.entries(types).map(([name, text]) => [`${folder("java")}/${name}`, text])),
  };
}
