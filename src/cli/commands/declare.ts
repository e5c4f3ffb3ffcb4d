import { Command } from "commander";

export const declareCommand: Command = new Command("declare");
