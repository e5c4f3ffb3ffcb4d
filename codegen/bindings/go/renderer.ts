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
import type { FormatModel } from "../../model/model.ts";
import { fieldOf, isOpenEnum, type TaggedUnion, unionOf } from "../lookups.ts";
import { describeType } from "../quicktype.ts";
import { wrapComment } from "../wrap.ts";

const TAKEN_TYPE_NAMES = ["Code", "Issue", "Line", "Options", "SchemaError", "Shard", "Version", "WorkerLog"];
const TAKEN_FIELD_NAMES = ["Extra", "MarshalJSON", "UnmarshalJSON"];
const SCALARS: Record<string, string> = { bool: "bool", integer: "int64", double: "float64", string: "string" };

function structTag(key: string, isOptional: boolean): string {
  if (/^-?$|[,\\'"`\p{C}]/u.test(key)) throw new Error(`A Go struct tag cannot hold "${key}"`);
  return `\`json:"${key}${isOptional ? ",omitzero" : ""}"\``;
}

/** Structs that keep unknown fields and leave out what is absent, and that encoding/json cannot use unchecked. */
export class StructRenderer extends GoRenderer {
  readonly #format: FormatModel;

  constructor(language: TargetLanguage, context: RenderContext, format: FormatModel) {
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
    super.emitDescription(description && wrapComment(description, 100));
  }

  protected override emitSourceStructure(): void {
    this.emitComments(this.leadingComments ?? []);
    this.ensureBlankLine();
    this.emitLine("package ramparttrace");
    this.emitLine();
    this.emitLine('import "reflect"');
    this.emitLine();
    this.emitLine("// Version is the version of the records that this package reads and writes.");
    this.emitLine("const Version = ", JSON.stringify(this.#format.stamp?.value));
    const definitions: Sourcelike[] = [];
    this.forEachObject("leading-and-interposing", (type: ClassType, name: Name) => {
      const union = unionOf(this.#format, type);
      if (union) this.#emitUnion(type, name, union);
      else this.#emitStruct(type, name);
      this.#emitJsonMethods(name);
      const defined = type.getCombinedName();
      const pointer = JSON.stringify(defined === this.#format.root.name ? "" : `/$defs/${defined}`);
      definitions.push(["{reflect.TypeFor[", name, "](), ", pointer, ", ", JSON.stringify(union?.key ?? ""), "},"]);
    });
    this.forEachEnum("leading-and-interposing", (type, name) => this.#emitEnum(type, name));
    this.ensureBlankLine();
    this.#emitBraced("var definitions = []definition{", definitions);
  }

  #emitStruct(type: ClassType, name: Name): void {
    this.emitDescription(describeType(this.#format, type));
    this.emitLine("type ", name, " struct {");
    this.indent(() => {
      this.forEachClassProperty(type, "none", (field, key, property) => {
        this.emitDescription(this.descriptionForClassProperty(type, key));
        if (fieldOf(this.#format, type, key)?.isDeprecated)
          this.emitMultiline("//\n// Deprecated: the schema marks this field so.");
        this.emitLine(field, " ", this.#fieldType(property), " ", structTag(key, property.isOptional));
        this.emitLine();
      });
      this.emitLine("// The fields that this version of the schema does not declare.");
      this.emitLine('Extra map[string]any `json:",embed"`');
    });
    this.emitLine("}");
  }

  #emitUnion(type: ClassType, name: Name, { variants }: TaggedUnion): void {
    const rows = variants.map((variant) => {
      const field = this.nameForNamedType(variant.type);
      return [[field, " "], ["*", field, " "], [structTag(variant.tag, true)]];
    });
    this.emitDescription([...(describeType(this.#format, type) ?? []), "Exactly one field is set."]);
    this.emitLine("type ", name, " struct {");
    this.indent(() => this.emitTable(rows));
    this.emitLine("}");
  }

  #emitJsonMethods(name: Name): void {
    this.emitLine();
    this.emitLine("// MarshalJSON checks the schema and every rule, and writes unknown fields in their place.");
    this.emitLine("func (v ", name, ") MarshalJSON() ([]byte, error) { return serialize(&v, Options{}) }");
    this.emitLine();
    this.emitLine("// UnmarshalJSON checks the schema and every rule, and then replaces the whole value.");
    this.emitLine("func (v *", name, ") UnmarshalJSON(data []byte) error { return deserialize(data, v, Options{}) }");
  }

  #emitBraced(head: Sourcelike, lines: Sourcelike[]): void {
    this.emitLine(head);
    for (const line of lines) this.indent(() => this.emitLine(line));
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
    if (isOpenEnum(this.#format, type)) return;
    const values = [...type.cases].map((value) => JSON.stringify(value)).join(", ");
    this.emitLine();
    this.emitLine("// UnmarshalText refuses any but the named values.");
    this.#emitBraced(
      ["func (v *", name, ") UnmarshalText(text []byte) error {"],
      [`return readEnum(text, v, ${values})`],
    );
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
