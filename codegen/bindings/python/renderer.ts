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
import type { Format } from "../../model/contract.ts";
import { isOpenEnum } from "../lookups.ts";
import { describeType } from "../quicktype.ts";
import { wrap } from "../wrap.ts";

/** What pydantic's BaseModel already has, and names that would hide a type in an annotation. */
const TAKEN_FIELD_NAMES = `construct copy from_orm json list model_computed_fields model_config model_construct
  model_copy model_dump model_dump_json model_extra model_fields model_fields_set model_json_schema
  model_parametrized_name model_post_init model_rebuild model_validate model_validate_json model_validate_strings
  parse_file parse_obj parse_raw schema schema_json update_forward_refs validate`.split(/\s+/);
const TAKEN_TYPE_NAMES = ["Field", "Final", "Issue", "Model", "Omittable", "SchemaError", "StrEnum"];

/** Pydantic models that keep unknown fields, and tell a field that may be absent from one that may be null. */
export class ModelRenderer extends PythonRenderer {
  readonly #format: Format;
  readonly #imports = new Map<string, Set<string>>();

  constructor(language: TargetLanguage, context: RenderContext, format: Format) {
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
    super.emitDescription(wrap(description, 106));
    this.ensureBlankLine();
  }

  protected override declarationLine(type: Type): Sourcelike {
    const base = type instanceof ClassType ? this.withImport("._base", "Model") : this.withImport("enum", "StrEnum");
    return ["class ", this.nameForNamedType(type), "(", base, "):"];
  }

  protected override pythonType(type: Type, isRoot?: boolean, suppressQuotes?: boolean): Sourcelike {
    const rendered = super.pythonType(type, isRoot, suppressQuotes);
    const isOpen = type instanceof EnumType && isOpenEnum(this.#format, type);
    return isOpen ? [rendered, " | str"] : rendered;
  }

  protected override emitClass(type: ClassType): void {
    this.declareType(type, () => {
      if (type.getProperties().size === 0 && !this.descriptionForType(type)) this.emitLine("pass");
      this.forEachClassProperty(type, "none", (name, key, property) => {
        this.#emitField(name, key, property);
        this.emitDescription(this.descriptionForClassProperty(type, key));
      });
    });
  }

  #annotation({ type, isOptional }: ClassProperty): Sourcelike {
    const isNullable = type instanceof UnionType ? nullableFromUnion(type) : ["null", "any"].includes(type.kind);
    if (!isOptional || isNullable) return this.pythonType(type);
    return [this.withImport("._base", "Omittable"), "[", this.pythonType(type), "]"];
  }

  #emitField(name: Name, key: string, property: ClassProperty): void {
    const declaration = [name, ": ", this.#annotation(property)];
    if (this.sourcelikeToString(name) === key) {
      this.emitLine(declaration, property.isOptional ? " = None" : "");
      return;
    }
    // With a plain `alias`, type checkers would expect the key, not the name, in the constructor.
    this.emitLine(declaration, " = ", this.withImport("pydantic", "Field"), "(");
    this.indent(() => {
      if (property.isOptional) this.emitLine("default=None,");
      for (const option of ["validation_alias", "serialization_alias"])
        this.emitLine(option, "=", this.string(key), ",");
    });
    this.emitLine(")");
  }
}
