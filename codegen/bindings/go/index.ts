import { GoTargetLanguage, type RenderContext } from "quicktype-core";
import type { Model } from "../../model/model.ts";
import type { Outputs } from "../../outputs.ts";
import type { ValidatorDialect } from "../../views/precise-view.ts";
import type { View } from "../../views/shape-view.ts";
import { renderTypes } from "../quicktype.ts";
import { asJson, embeddedData, supportFiles } from "../support.ts";
import { StructRenderer } from "./renderer.ts";

const EMBEDDED = "generated/go/embedded";

/** The keywords of `keywords.go`. */
const DIALECT: ValidatorDialect = {
  check: (check) => ({ check }),
  items: (eachItem) => ({ eachItem }),
  unlessNull: (unlessNull) => ({ unlessNull }),
};

/** Each subschema costs the validator several allocations, so an `allOf` is merged into its parent where no keyword clashes. */
function withoutAllOf(_key: string, view: View | null): View | null {
  if (!Array.isArray(view?.allOf)) return view;
  const { allOf, ...own } = view;
  const keywords = [own, ...allOf].flatMap(Object.entries);
  return new Map(keywords).size === keywords.length ? Object.fromEntries(keywords) : view;
}

/** The Go module: structs, and a codec that validates with santhosh-tekuri/jsonschema. */
export async function emitGo(model: Model): Promise<Outputs> {
  class Go extends GoTargetLanguage {
    protected override makeRenderer(context: RenderContext): StructRenderer {
      return new StructRenderer(this, context, model.current);
    }
  }
  const outputFilename = "generated/go/types.go";
  const embedded = embeddedData(model, EMBEDDED, DIALECT);
  const schema = `${EMBEDDED}/schema.json`;
  return {
    ...supportFiles("go"),
    ...embedded,
    [schema]: asJson(JSON.parse(embedded[schema] as string, withoutAllOf)),
    ...(await renderTypes(model.current, { lang: new Go(), outputFilename })),
  };
}
