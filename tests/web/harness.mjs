// Chromium and waygate-cli, at work in a scratch folder.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

export const source = process.env.SOURCE ?? ".";
export const scratch = mkdtempSync(join(tmpdir(), "waygate-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** @returns {Promise<import("playwright-core").Browser | string>} The text says what is missing. */
export async function startBrowser() {
    const driver = join(source, "build-tools/web/node_modules/playwright-core");
    const executablePath = (process.env.PATH ?? "")
        .split(delimiter)
        .map((folder) => join(folder, "chromium"))
        .find(existsSync);
    if (!executablePath) {
        return "chromium is not installed";
    }
    if (!existsSync(driver)) {
        return "run build-aux/check-web --install first";
    }
    /** @type {import("playwright-core")} */
    const { chromium } = createRequire(import.meta.url)(driver);
    return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Returns what it prints. It may answer "no", but not fail.
 * @param {string[]} args
 * @param {Record<string, string>} env
 */
export function runCli(args, env = {}) {
    const { status, stdout, stderr } = spawnSync(
        join(process.env.BUILD ?? "build", "waygate-cli"),
        args,
        {
            cwd: scratch,
            encoding: "utf8",
            env: { ...process.env, XDG_CACHE_HOME: join(scratch, "cache"), ...env },
        },
    );
    if (status !== 0 && status !== 1) {
        throw new Error(`waygate-cli ${args.join(" ")}: status ${status}: ${stderr}`);
    }
    return stdout;
}
