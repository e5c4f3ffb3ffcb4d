import { UsageError } from "../../../common/usage-error.ts";

/** An input is not a JSON Schema, or has a `$ref` that cannot be resolved locally. */
export class InvalidSchemaError extends UsageError {
  override name = "InvalidSchemaError";
}
