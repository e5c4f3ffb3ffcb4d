import {
  type ClassProperty,
  type ClassType,
  type EnumType,
  getOptionValues,
  matchType,
  type Name,
  nullableFromUnion,
  type RenderContext,
  RustRenderer,
  rustOptions,
  type TargetLanguage,
  type Type,
} from "quicktype-core";
import type { FormatModel } from "../../model/model.ts";
import { constantOf, fieldOf, holdsOwner, isOpenEnum, type TaggedUnion, unionOf } from "../lookups.ts";
import { describeType } from "../quicktype.ts";
import { wrapComment } from "../wrap.ts";

/** The longest line that rustfmt leaves alone. */
const WIDTH = 100;
/** Keywords that quicktype lacks, and names that types.rs uses itself. */
const TAKEN_NAMES = ["await", "gen", "try", "unknown_fields", "Map", "Value", "Typed", "Object", "Node", "Default"];

interface Member extends Pick<ClassProperty, "isOptional"> {
  /** Its Rust type, when it is present. */
  type: string;
  name: string;
  key: string;
}

/** Types that keep unknown fields, and tell a field that is absent from one that is null. */
export class SerdeRenderer extends RustRenderer {
  readonly #format: FormatModel;

  constructor(language: TargetLanguage, context: RenderContext, format: FormatModel) {
    super(language, context, getOptionValues(rustOptions, {}));
    this.#format = format;
  }

  /** The contract's `Result` keeps its name, since the types have a module of their own. */
  protected override forbiddenNamesForGlobalNamespace(): string[] {
    return [...super.forbiddenNamesForGlobalNamespace().filter((name) => name !== "Result"), ...TAKEN_NAMES];
  }

  protected override forbiddenForEnumCases(type: EnumType) {
    return { names: isOpenEnum(this.#format, type) ? ["Self", "Other"] : ["Self"], includeGlobalForbidden: false };
  }

  protected override sortClassProperties(properties: ReadonlyMap<string, ClassProperty>) {
    return properties;
  }

  protected override descriptionForType(type: Type): string[] | undefined {
    return describeType(this.#format, type) ?? ["The type of one field, which says what it means."];
  }

  protected override emitDescriptionBlock(lines: string[]): void {
    this.emitCommentLines(wrapComment(lines, WIDTH - 8));
  }

  protected override emitSourceStructure(): void {
    this.emitCommentLines(this.leadingComments as string[], { lineStart: "// " });
    this.emitMultiline(`
//! The types of a record.
#![allow(deprecated)]

use crate::Map;
use crate::fields::{typed_enum, typed_struct};`);
    this.forEachObject("leading-and-interposing", (type: ClassType, name) => this.emitStructDefinition(type, name));
    this.forEachEnum("leading-and-interposing", (type, name) => this.emitEnumDefinition(type, name));
  }

  protected override emitStructDefinition(type: ClassType, typeName: Name): void {
    const union = unionOf(this.#format, type);
    if (union) this.#emitUnion(type, typeName, union);
    else this.#emitStruct(type, typeName);
  }

  #emitUnion(type: ClassType, typeName: Name, { key, variants }: TaggedUnion): void {
    this.emitDescription(this.descriptionForType(type));
    this.emitMultiline("#[derive(Debug, Clone, PartialEq)]\n#[allow(clippy::large_enum_variant)]");
    this.emitBlock(["pub enum ", typeName], () => {
      for (const variant of variants) {
        this.emitDescription([`\`${key}\` is \`${literal(variant.tag)}\`.`]);
        this.emitLine(this.#type(variant.type), "(", this.#type(variant.type), "),");
      }
    });
    this.ensureBlankLine();
    this.emitBlock("crate::fields::typed_union!", () => {
      this.emitLine(typeName, " as ", literal(type.getCombinedName()), " by ", literal(key), ":");
      for (const variant of variants) this.emitLine(this.#type(variant.type), " = ", literal(variant.tag), ",");
    });
  }

  #emitStruct(type: ClassType, typeName: Name): void {
    const members: Member[] = [];
    this.forEachClassProperty(type, "none", (name, key, property) => {
      const held = this.#type(property.type, holdsOwner(this.#format, type, key));
      members.push({ name: this.sourcelikeToString(name), key, type: held, isOptional: property.isOptional });
    });
    const derived = members.every(({ isOptional }) => isOptional) ? "Default, " : "";
    this.emitDescription(this.descriptionForType(type));
    this.emitLine("#[derive(Debug, Clone, ", derived, "PartialEq)]");
    this.emitBlock(["pub struct ", typeName], () => {
      for (const member of members) this.#emitField(type, member);
      this.emitLine("/// The keys that this version does not declare. They are written back as they were read.");
      this.emitLine("pub unknown_fields: Map,");
    });
    this.ensureBlankLine();
    this.emitBlock(["impl ", typeName], () => this.#emitConstructor(type, members));
    this.ensureBlankLine();
    this.emitBlock("typed_struct!", () => {
      this.emitLine(typeName, " as ", literal(type.getCombinedName()), ":");
      for (const { name, key, isOptional } of members) {
        this.emitLine(isOptional ? "optional " : "required ", name, " = ", literal(key), ",");
      }
    });
  }

  #emitField(owner: ClassType, { name, key, type, isOptional }: Member): void {
    this.emitDescription(this.descriptionForClassProperty(owner, key));
    if (fieldOf(this.#format, owner, key)?.isDeprecated) this.emitLine("#[deprecated]");
    this.emitLine("pub ", name, ": ", isOptional ? `Option<${type}>` : type, ",");
    this.ensureBlankLine();
  }

  #emitConstructor(owner: ClassType, members: Member[]): void {
    const preset = ({ key, isOptional }: Member): string | undefined => {
      if (isOptional) return "None";
      const constant = constantOf(this.#format, owner, key);
      return typeof constant === "string" ? `${literal(constant)}.to_owned()` : constant?.toString();
    };
    const parameters = members.filter((one) => !preset(one)).map(({ name, type }) => `${name}: ${type}`);
    const body = (): void =>
      this.emitBlock("Self", () => {
        for (const member of members) this.emitLine([member.name, preset(member)].filter(Boolean).join(": "), ",");
        this.emitLine("unknown_fields: Map::new(),");
      });
    this.emitLine("/// A value in which every optional field is absent.");
    if (parameters.length > 7) this.emitLine("#[allow(clippy::too_many_arguments)]");
    const signature = `pub fn new(${parameters.join(", ")}) -> Self`;
    const fits = `    ${signature} {`.length <= WIDTH;
    if (!fits) {
      this.emitLine("pub fn new(");
      for (const parameter of parameters) this.indent(() => this.emitLine(parameter, ","));
    }
    this.emitBlock(fits ? signature : ") -> Self", body);
  }

  protected override emitEnumDefinition(type: EnumType, typeName: Name): void {
    const isOpen = isOpenEnum(this.#format, type);
    this.emitDescription(this.descriptionForType(type));
    this.emitLine("#[derive(Debug, Clone, ", isOpen ? "" : "Copy, ", "PartialEq, Eq, Hash)]");
    this.emitBlock(["pub enum ", typeName], () => {
      this.forEachEnumCase(type, "none", (name, value) => {
        this.emitDescription([`\`${literal(value)}\``]);
        this.emitLine(name, ",");
      });
      if (isOpen) this.emitMultiline("/// Any other string.\nOther(String),");
    });
    this.ensureBlankLine();
    this.emitBlock("typed_enum!", () => {
      this.emitLine(typeName, isOpen ? " or Other:" : ":");
      this.forEachEnumCase(type, "none", (name, value) => this.emitLine(name, " = ", literal(value), ","));
    });
  }

  #type(type: Type, isBoxed = false): string {
    const named = (): string => this.sourcelikeToString(this.nameForNamedType(type));
    return matchType(
      type,
      () => "crate::Value",
      () => "()",
      () => "bool",
      () => "i64",
      () => "f64",
      () => "String",
      ({ items }) => `Vec<${this.#type(items)}>`,
      () => (isBoxed ? `Box<${named()}>` : named()),
      ({ values }) => (values.kind === "any" ? "Map" : `Map<${this.#type(values)}>`),
      named,
      (union) => `Option<${this.#type(nullableFromUnion(union) as Type, isBoxed)}>`,
    );
  }
}

function literal(text: string): string {
  return `"${text.replace(/[^ -~]|["\\]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`)}"`;
}
