import { link } from "#link";

link.start({ frame() {}, status() {} });
