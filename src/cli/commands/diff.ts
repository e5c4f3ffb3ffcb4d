import { Command } from "commander";

export const diffCommand: Command = new Command("diff");
