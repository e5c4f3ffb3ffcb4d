import {
  ArrayType,
  type ClassProperty,
  type ClassType,
  type EnumType,
  GoRenderer,
  getOptionValues,
  goOptions,
  MapType,
  type Name,
  nullableFromUnion,
  type RenderContext,
  type Sourcelike,
  type TargetLanguage,
  type Type,
  UnionType,
} from "quicktype-core";
import type { Format } from "../../model/contract.ts";
import { fieldOf, type TaggedUnion, unionOf } from "../lookups.ts";
import { describeType } from "../quicktype.ts";
import { wrap } from "../wrap.ts";

const TAKEN_TYPE_NAMES = ["Code", "Issue", "Options", "SchemaError", "Version"];
const TAKEN_FIELD_NAMES = ["Extra", "MarshalJSON", "UnmarshalJSON"];
const SCALARS: Record<string, string> = { bool: "bool", integer: "int64", double: "float64", string: "string" };

/** Structs for json/v2 that keep unknown fields and leave out what is absent. */
export class StructRenderer extends GoRenderer {
  readonly #format: Format;

  constructor(language: TargetLanguage, context: RenderContext, format: Format) {
    super(language, context, getOptionValues(goOptions, {}));
    this.#format = format;
  }

  protected override forbiddenNamesForGlobalNamespace(): string[] {
    return TAKEN_TYPE_NAMES;
  }

  protected override forbiddenForObjectProperties() {
    return { names: TAKEN_FIELD_NAMES, includeGlobalForbidden: false };
  }

  /** A constant's name starts with that of its type, so values of different types cannot clash. */
  protected override get enumCasesInGlobalNamespace(): boolean {
    return false;
  }

  protected override emitDescription(description: string[] | undefined): void {
    super.emitDescription(description && wrap(description, 100));
  }

  protected override emitSourceStructure(): void {
    this.emitComments(this.leadingComments ?? []);
    this.ensureBlankLine();
    this.emitLine("package ramparttrace");
    this.emitLine();
    if (this.#format.definitions.some((shape) => shape.kind === "union" && shape.tags)) {
      this.emitMultiline('import "github.com/go-json-experiment/json/jsontext"\n');
    }
    this.emitLine("// Version is the version of the records that this package reads and writes.");
    this.emitLine("const Version = ", JSON.stringify(this.#format.stamp?.value));
    this.forEachObject("leading-and-interposing", (type: ClassType, name: Name) => {
      const union = unionOf(this.#format, type);
      if (union) this.#emitUnion(type, name, union);
      else this.#emitStruct(type, name);
    });
    this.forEachEnum("leading-and-interposing", (type, name) => this.#emitEnum(type, name));
  }

  #emitStruct(type: ClassType, name: Name): void {
    this.emitDescription(describeType(this.#format, type));
    this.emitLine("type ", name, " struct {");
    this.indent(() => {
      this.forEachClassProperty(type, "none", (field, key, property) => {
        if (/^-?$|[,\\'"`\p{C}]/u.test(key)) throw new Error(`A Go struct tag cannot name the field "${key}"`);
        const tag = `json:"${key}${property.isOptional ? ",omitzero" : ""}"`;
        this.emitDescription(this.descriptionForClassProperty(type, key));
        if (fieldOf(this.#format, type, key)?.isDeprecated)
          this.emitMultiline("//\n// Deprecated: the schema marks this field so.");
        this.emitLine(field, " ", this.#fieldType(property), " `", tag, "`");
        this.emitLine();
      });
      this.emitLine("// The fields that this version of the schema does not declare.");
      this.emitLine('Extra map[string]any `json:",embed"`');
    });
    this.emitLine("}");
  }

  #emitUnion(type: ClassType, name: Name, { key, variants }: TaggedUnion): void {
    const names = variants.map((variant) => this.sourcelikeToString(this.nameForNamedType(variant.type)));
    const places = variants.map(({ tag }, index) => `${JSON.stringify(tag)}: &u.${names[index]}`).join(", ");
    const method = (comment: string, signature: Sourcelike, body: string): void => {
      this.emitLine();
      this.emitLine("// ", comment);
      this.#emitBraced(["func ", signature, " error"], () => this.emitLine("return ", body));
    };
    this.emitDescription([...(describeType(this.#format, type) ?? []), "Exactly one field is set."]);
    this.#emitBraced(["type ", name, " struct"], () => this.emitTable(names.map((one) => [[`${one} `], [`*${one}`]])));
    method(
      "UnmarshalJSONFrom reads the variant that the object names.",
      ["(u *", name, ") UnmarshalJSONFrom(decoder *jsontext.Decoder)"],
      `readUnion(decoder, ${JSON.stringify(key)}, map[string]any{${places}})`,
    );
    method(
      "MarshalJSONTo writes the variant that is set.",
      ["(u ", name, ") MarshalJSONTo(encoder *jsontext.Encoder)"],
      `writeUnion(encoder, ${names.map((one) => `u.${one}`).join(", ")})`,
    );
  }

  #emitBraced(head: Sourcelike, body: () => void): void {
    this.emitLine(head, " {");
    this.indent(body);
    this.emitLine("}");
  }

  #emitEnum(type: EnumType, name: Name): void {
    this.emitDescription(describeType(this.#format, type));
    this.emitLine("type ", name, " string");
    this.emitLine();
    this.emitLine("// The named values of ", name, ".");
    this.emitLine("const (");
    const rows: Sourcelike[][] = [];
    this.forEachEnumCase(type, "none", (constant, value) => {
      rows.push([
        [name, constant, " "],
        [name, " = ", JSON.stringify(value)],
      ]);
    });
    this.indent(() => this.emitTable(rows));
    this.emitLine(")");
  }

  /** In an optional field nil means absent, so a slice or a map needs no pointer. */
  #fieldType({ type, isOptional }: ClassProperty): Sourcelike {
    if (!isOptional) return this.#goType(type);
    const inner = (type instanceof UnionType && nullableFromUnion(type)) || type;
    return [["array", "map", "any", "null"].includes(inner.kind) ? "" : "*", this.#goType(inner)];
  }

  #goType(type: Type): Sourcelike {
    if (type instanceof ArrayType) return ["[]", this.#goType(type.items)];
    if (type instanceof MapType) return ["map[string]", this.#goType(type.values)];
    if (type.kind === "class" || type.kind === "enum") return this.nameForNamedType(type);
    const inner = type instanceof UnionType && nullableFromUnion(type);
    return inner ? ["*", this.#goType(inner)] : (SCALARS[type.kind] ?? "any");
  }
}
