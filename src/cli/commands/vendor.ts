import { Command } from "commander";

export const vendorCommand: Command = new Command("vendor");
