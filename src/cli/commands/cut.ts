import { Command } from "commander";

export const cutCommand: Command = new Command("cut");
