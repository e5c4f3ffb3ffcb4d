import {
  ArrayType,
  type ClassProperty,
  ClassType,
  capitalize,
  EnumType,
  getOptionValues,
  JavaRenderer,
  javaOptions,
  MapType,
  type Name,
  type RenderContext,
  type Sourcelike,
  type TargetLanguage,
  type Type,
  UnionType,
} from "quicktype-core";
import type { FormatModel } from "../../model/model.ts";
import { constantOf, fieldOf, isOpenEnum, type TaggedUnion, unionOf, unionsWith } from "../lookups.ts";
import { describeType } from "../quicktype.ts";
import { wrapComment } from "../wrap.ts";

export const PACKAGE = "rampart.trace";

/** The hand-written classes, and names that the package imports. */
const TAKEN_NAMES = `Budget Choice Contract CurrentRun Issue Issues JsonRules MapperReader MapperWriter OpenObject
  PropertiesKeyword RecordCodec RecordReader RuleKeyword SchemaCheck SchemaException TreeBuilder TreeDecoder TreeParser
  UnlessNullKeyword WorkerLog AtomicReference BiConsumer JsonCreator JsonDeserialize JsonNode JsonSerialize JsonTypeName
  JsonValue Number Integer Short Byte Float Character Math Process Thread unknownFields`.split(/\s+/);

const TYPE_NAME = "com.fasterxml.jackson.annotation.JsonTypeName";

/** The method of `JsonNode` that gives each kind of scalar. */
const SCALARS: Record<string, string> = {
  bool: "booleanValue",
  double: "doubleValue",
  enum: "textValue",
  integer: "longValue",
  string: "textValue",
};

interface Member extends Pick<ClassProperty, "type" | "isOptional"> {
  name: string;
  key: string;
  /** It may hold JSON's null, so its Java field is a reference, as `OpenObject` explains. */
  isNullable: boolean;
}

/** Classes that keep unknown fields, and tell a field that is absent from one that is null. */
export class BeanRenderer extends JavaRenderer {
  readonly #format: FormatModel;

  constructor(language: TargetLanguage, context: RenderContext, format: FormatModel) {
    super(language, context, getOptionValues(javaOptions, { package: PACKAGE, "acronym-style": "camel" }));
    this.#format = format;
  }

  protected override forbiddenNamesForGlobalNamespace(): string[] {
    return [...super.forbiddenNamesForGlobalNamespace(), ...TAKEN_NAMES];
  }

  protected override sortClassProperties(properties: ReadonlyMap<string, ClassProperty>) {
    return properties;
  }

  protected override descriptionForType(type: Type): string[] | undefined {
    return describeType(this.#format, type);
  }

  /** Descriptions are Markdown, and Javadoc is HTML. */
  override emitDescriptionBlock(lines: string[]): void {
    const html = lines.map((line) =>
      line.replace(/[&<>@]/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(/`([^`]+)`/g, "<code>$1</code>"),
    );
    const wrapped = wrapComment(html, 108);
    if (wrapped.length > 1) super.emitDescriptionBlock(wrapped);
    else this.emitCommentLines(wrapped, { lineStart: "/** ", lineEnd: " */" });
  }

  /** Every file gets the banner, where quicktype gives it only to the first. */
  protected override emitComments(): void {}

  protected override emitPackageAndImports(imports: string[]): void {
    this.emitCommentLines(this.leadingComments as string[]);
    this.ensureBlankLine();
    super.emitPackageAndImports([...new Set(imports)].sort());
  }

  /** A Java enum is closed, so a field that also takes other values is a string. */
  protected override javaType(_reference: boolean, type: Type): Sourcelike {
    return type instanceof EnumType && isOpenEnum(this.#format, type) ? "String" : super.javaType(true, type);
  }

  protected override emitClassDefinition(owner: ClassType, className: Name): void {
    const union = unionOf(this.#format, owner);
    if (union) this.#emitUnion(owner, className, union);
    else this.#emitClass(owner, className);
    this.finishFile();
  }

  #emitUnion(type: ClassType, name: Name, { variants }: TaggedUnion): void {
    const names = variants.map((variant) => this.sourcelikeToString(this.nameForNamedType(variant.type)));
    const hooks = ["JsonDeserialize", "JsonSerialize"].map((one) => `com.fasterxml.jackson.databind.annotation.${one}`);
    this.emitFileHeader(name, [TYPE_NAME, ...hooks]);
    this.#emitTypeHeader(type);
    this.emitLine("@JsonDeserialize(using = MapperReader.class)");
    this.emitLine("@JsonSerialize(using = MapperWriter.class)");
    this.emitLine("public sealed interface ", name, " permits ", names.join(", "), " {}");
  }

  /** `SchemaCheck` finds a type's schema by this name, which the Java name may differ from. */
  #emitTypeHeader(type: ClassType): void {
    this.emitDescription(this.descriptionForType(type));
    this.emitLine("@JsonTypeName(", literal(type.getCombinedName()), ")");
  }

  #emitClass(owner: ClassType, className: Name): void {
    const unions = unionsWith(this.#format, this.typeGraph.allNamedTypes(), owner);
    const interfaces = unions.map(({ type }, index) => [
      index > 0 ? ", " : " implements ",
      this.nameForNamedType(type),
    ]);
    const members: Member[] = [];
    this.forEachClassProperty(owner, "none", (name, key, { type, isOptional }) => {
      const isNullable = ["union", "null", "any"].includes(type.kind);
      members.push({ name: this.sourcelikeToString(name), key, type, isOptional, isNullable });
    });
    this.emitFileHeader(className, [
      ...this.importsForClass(owner),
      TYPE_NAME,
      "com.fasterxml.jackson.databind.JsonNode",
      ...(members.some(({ isNullable }) => isNullable) ? ["java.util.concurrent.atomic.AtomicReference"] : []),
      "java.util.function.BiConsumer",
    ]);
    this.#emitTypeHeader(owner);
    this.emitBlock(["public final class ", className, " extends OpenObject", interfaces], () => {
      for (const member of members) this.#emitField(owner, member);
      this.ensureBlankLine();
      for (const member of members) this.#emitAccessors(owner, member);
      this.emitLine("@Override");
      this.emitBlock("void forEachField(BiConsumer<String, Object> action)", () => {
        for (const { name, key } of members) this.emitLine("action.accept(", literal(key), ", this.", name, ");");
      });
      this.ensureBlankLine();
      this.#emitDecodeField(members);
    });
  }

  #emitDecodeField(members: Member[]): void {
    this.emitLine("@Override");
    this.emitBlock("void decodeField(String key, JsonNode node)", () => {
      this.emitBlock("switch (key)", () => {
        for (const { name, key, type, isNullable } of members) {
          const value = this.#decode(type, "node");
          const held = isNullable ? ["new AtomicReference<>(", value, ")"] : value;
          this.emitLine("case ", literal(key), " -> this.", name, " =");
          this.indent(() => this.emitLine(held, ";"));
        }
        this.emitLine("default -> unknownFields().put(key, TreeDecoder.plain(node));");
      });
    });
  }

  /** The expression for the Java value of the valid `JsonNode` in a variable. */
  #decode(type: Type, node: string): Sourcelike {
    const name = this.javaType(true, type);
    if (type instanceof UnionType) {
      const inner = [...type.members].find(({ kind }) => kind !== "null") as Type;
      return [`${node}.isNull() ? null : `, this.#decode(inner, node)];
    }
    if (type instanceof ArrayType || type instanceof MapType) {
      const [method, inner] = type instanceof ArrayType ? ["list", type.items] : ["map", type.values];
      const item = node === "node" ? "item" : `${node}Item`;
      return [`TreeDecoder.${method}(${node}, ${item} -> `, this.#decode(inner, item), ")"];
    }
    if (type instanceof ClassType) {
      const start = unionOf(this.#format, type) ? ["instanceOf(", name, ".class"] : ["fill(new ", name, "()"];
      return ["TreeDecoder.", start, `, ${node})`];
    }
    if (!SCALARS[type.kind]) return `TreeDecoder.plain(${node})`;
    const scalar = `${node}.${SCALARS[type.kind]}()`;
    return type instanceof EnumType && name !== "String" ? [name, `.fromValue(${scalar})`] : scalar;
  }

  #emitField(owner: ClassType, { name, key, type, isNullable }: Member): void {
    const constant = constantOf(this.#format, owner, key);
    const held = isNullable ? ["AtomicReference<", this.javaType(true, type), ">"] : this.javaType(true, type);
    this.emitLine("private ", held, " ", name, constant === undefined ? "" : [" = ", literal(constant)], ";");
  }

  #emitAccessors(owner: ClassType, { name, key, type, isOptional, isNullable }: Member): void {
    const title = capitalize(name);
    const javaType = this.javaType(true, type);
    const method = (description: string[] | undefined, signature: Sourcelike, ...body: string[]): void => {
      this.emitDescription(description);
      if (fieldOf(this.#format, owner, key)?.isDeprecated) this.emitLine("@Deprecated");
      this.emitBlock(["public ", signature], () => this.emitMultiline(body.join("\n")));
      this.ensureBlankLine();
    };
    const value = isNullable ? `${name} == null ? null : ${name}.get()` : name;
    method(this.descriptionForClassProperty(owner, key), [javaType, ` get${title}()`], `return ${value};`);
    const nullMeans = isNullable ? " Null is written as null." : " Null makes it absent.";
    method(
      [`Sets \`${key}\`${isOptional ? `.${nullMeans}` : ", which is required."}`],
      [this.nameForNamedType(owner), ` set${title}(`, javaType, " value)"],
      `this.${name} = ${isNullable ? "new AtomicReference<>(value)" : "value"};`,
      "return this;",
    );
    if (!isOptional || !isNullable) return;
    method([`Whether \`${key}\` is present, even as null.`], `boolean has${title}()`, `return ${name} != null;`);
    method([`Makes \`${key}\` absent.`], `void clear${title}()`, `${name} = null;`);
  }

  protected override emitEnumDefinition(type: EnumType, enumName: Name): void {
    this.emitFileHeader(
      enumName,
      ["JsonCreator", "JsonValue"].map((one) => `com.fasterxml.jackson.annotation.${one}`),
    );
    this.emitDescription(this.descriptionForType(type));
    this.emitBlock(["public enum ", enumName, " implements Choice"], () => {
      this.forEachEnumCase(type, "none", (name, value, position) => {
        this.emitLine(name, "(", literal(value), ")", position === "last" || position === "only" ? ";" : ",");
      });
      this.ensureBlankLine();
      this.emitLine("private final String value;");
      this.ensureBlankLine();
      this.emitBlock([enumName, "(String value)"], () => this.emitLine("this.value = value;"));
      this.ensureBlankLine();
      this.emitLine("/** The constant that a string of a record stands for. Any other throws SchemaException. */");
      this.emitLine("@JsonCreator(mode = JsonCreator.Mode.DELEGATING)");
      this.emitBlock(["public static ", enumName, " fromValue(String value)"], () => {
        this.emitLine("return Choice.among(values(), value);");
      });
      this.ensureBlankLine();
      this.emitMultiline("/** The string that stands for it in a record. */\n@JsonValue\n@Override");
      this.emitBlock("public String toValue()", () => this.emitLine("return value;"));
    });
    this.finishFile();
  }
}

/** JSON's strings and booleans are Java's too. */
function literal(value: string | boolean): string {
  return JSON.stringify(value);
}
