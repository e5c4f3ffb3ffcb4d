import {
  type ClassProperty,
  ClassType,
  EnumType,
  getOptionValues,
  type Name,
  nullableFromUnion,
  PythonRenderer,
  pythonOptions,
  type RenderContext,
  type Sourcelike,
  type TargetLanguage,
  type Type,
  UnionType,
} from "quicktype-core";
import type { FormatModel } from "../../model/model.ts";
import { constantOf, fieldOf, isOpenEnum, unionOf, unionsWith } from "../lookups.ts";
import { describeType } from "../quicktype.ts";
import { wrapComment } from "../wrap.ts";

/** What pydantic's BaseModel already has, and names that would hide a type in an annotation. */
const TAKEN_FIELD_NAMES = `construct copy from_orm json list model_computed_fields model_config model_construct
  model_copy model_dump model_dump_json model_extra model_fields model_fields_set model_json_schema
  model_parametrized_name model_post_init model_rebuild model_validate model_validate_json model_validate_strings
  parse_file parse_obj parse_raw schema schema_json update_forward_refs validate`.split(/\s+/);
const TAKEN_TYPE_NAMES = [
  "Annotated",
  "Field",
  "Final",
  "Issue",
  "Literal",
  "Model",
  "Omittable",
  "SchemaError",
  "Shard",
  "StrEnum",
  "WorkerLog",
];

/** Pydantic models that keep unknown fields, and tell a field that may be absent from one that may be null. */
export class ModelRenderer extends PythonRenderer {
  readonly #format: FormatModel;
  readonly #imports = new Map<string, Set<string>>();

  constructor(language: TargetLanguage, context: RenderContext, format: FormatModel) {
    super(language, context, getOptionValues(pythonOptions, { "pydantic-base-model": true }));
    this.#format = format;
  }

  protected override forbiddenNamesForGlobalNamespace(): string[] {
    return [...super.forbiddenNamesForGlobalNamespace(), ...TAKEN_TYPE_NAMES];
  }

  protected override forbiddenForObjectProperties(type: ClassType, name: Name) {
    const forbidden = super.forbiddenForObjectProperties(type, name);
    return { ...forbidden, names: [...forbidden.names, ...TAKEN_FIELD_NAMES] };
  }

  /** Fields are written in the schema's order. */
  protected override sortClassProperties(properties: ReadonlyMap<string, ClassProperty>) {
    return properties;
  }

  protected override withImport(module: string, name: string): Sourcelike {
    this.#imports.set(module, (this.#imports.get(module) ?? new Set<string>()).add(name));
    return name;
  }

  /** Imports are grouped and sorted as isort has them. */
  protected override emitImports(): void {
    this.emitLine('"""The types of a record."""');
    this.ensureBlankLine();
    this.emitLine("from __future__ import annotations");
    this.withImport("typing", "Final");
    for (const group of [["enum", "typing"], ["pydantic"], ["._base"]]) {
      this.ensureBlankLine();
      for (const module of group) {
        const names = this.#imports.get(module);
        if (names) this.emitLine("from ", module, " import ", [...names].sort().join(", "));
      }
    }
    this.ensureBlankLine();
    this.emitLine("__all__ = [");
    const names = [...this.typeGraph.allNamedTypes()]
      .filter((type) => !(type instanceof UnionType))
      .map((type) => this.sourcelikeToString(this.nameForNamedType(type)));
    this.indent(() => {
      for (const name of ["VERSION", ...names.sort()]) this.emitLine(this.string(name), ",");
    });
    this.emitLine("]");
    this.ensureBlankLine();
    this.emitLine("VERSION: Final = ", this.string(this.#format.stamp?.value ?? ""));
    this.emitLine('"""The version of the records that this package reads and writes."""');
  }

  protected override descriptionForType(type: Type): string[] | undefined {
    return describeType(this.#format, type);
  }

  protected override emitDescription(description: string[] | undefined): void {
    if (!description) return;
    super.emitDescription(wrapComment(description, 106));
    this.ensureBlankLine();
  }

  protected override declarationLine(type: Type): Sourcelike {
    const base = type instanceof ClassType ? this.withImport("._base", "Model") : this.withImport("enum", "StrEnum");
    return ["class ", this.nameForNamedType(type), "(", base, "):"];
  }

  protected override pythonType(type: Type, isRoot?: boolean): Sourcelike {
    const rendered = super.pythonType(type, isRoot, true);
    const isOpen = type instanceof EnumType && isOpenEnum(this.#format, type);
    return isOpen ? [rendered, " | str"] : rendered;
  }

  /** A union is an alias, which must come after its variants. */
  protected override emitClosingCode(): void {
    this.forEachObject("none", (type: ClassType, name: Name) => {
      const union = unionOf(this.#format, type);
      if (!union) return;
      const variants = union.variants.map((variant) => this.sourcelikeToString(this.nameForNamedType(variant.type)));
      this.emitLine(name, " = ", this.withImport("typing", "Annotated"), "[");
      this.indent(() => {
        this.emitLine(variants.join(" | "), ",");
        this.forEachClassProperty(union.variants[0]?.type as ClassType, "none", (field, key) => {
          if (key === union.key) this.emitLine(this.withImport("pydantic", "Field"), '(discriminator="', field, '"),');
        });
      });
      this.emitLine("]");
      this.emitDescription(this.descriptionForType(type));
    });
  }

  protected override emitClass(type: ClassType): void {
    if (unionOf(this.#format, type)) return;
    this.declareType(type, () => {
      const definition = type.getCombinedName();
      const pointer = definition === this.#format.root.name ? "" : `/$defs/${definition}`;
      this.emitLine("__pointer__ = ", this.string(pointer));
      this.ensureBlankLine();
      this.forEachClassProperty(type, "none", (name, key, property) => {
        this.#emitField(type, name, key, property);
        this.emitDescription(this.descriptionForClassProperty(type, key));
      });
    });
  }

  #annotation(owner: ClassType, key: string, { type, isOptional }: ClassProperty): Sourcelike {
    if (unionsWith(this.#format, this.typeGraph.allNamedTypes(), owner).some((union) => union.key === key)) {
      return [
        this.withImport("typing", "Literal"),
        "[",
        this.string(String(constantOf(this.#format, owner, key))),
        "]",
      ];
    }
    const isNullable = type instanceof UnionType ? nullableFromUnion(type) : ["null", "any"].includes(type.kind);
    if (!isOptional || isNullable) return this.pythonType(type);
    return [this.withImport("._base", "Omittable"), "[", this.pythonType(type), "]"];
  }

  #emitField(owner: ClassType, name: Name, key: string, property: ClassProperty): void {
    const declaration = [name, ": ", this.#annotation(owner, key, property)];
    // With a plain `alias`, type checkers would expect the key, not the name, in the constructor.
    const aliases = this.sourcelikeToString(name) === key ? [] : ["validation_alias", "serialization_alias"];
    const options = [
      ...aliases.map((option): Sourcelike => [option, "=", this.string(key)]),
      ...(fieldOf(this.#format, owner, key)?.isDeprecated
        ? [["deprecated=", this.string(`${key} is deprecated`)]]
        : []),
    ];
    if (options.length === 0) {
      this.emitLine(declaration, property.isOptional ? " = None" : "");
      return;
    }
    this.emitLine(declaration, " = ", this.withImport("pydantic", "Field"), "(");
    this.indent(() => {
      if (property.isOptional) this.emitLine("default=None,");
      for (const option of options) this.emitLine(option, ",");
    });
    this.emitLine(")");
  }
}
