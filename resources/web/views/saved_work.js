/** A puzzle's work, kept in the browser so that it survives a reload. */

/** @import {Design} from "../types.js" */

/** @typedef {{design?: Design, hints?: number, name?: string}} Work */

export class SavedWork {
  /** @param {string} key */
  constructor(key) {
    this.key = `braitenberg-puzzle-${key}`;
    /** @type {Work} */
    this.work = {};
    /** Whether the browser lets the page keep anything. A sandboxed frame does not. */
    this.isKept = true;
    this.load();
  }

  load() {
    try {
      this.work = { ...this.work, ...JSON.parse(localStorage.getItem(this.key) ?? "{}") };
    } catch (error) {
      this.isKept = error instanceof SyntaxError;
    }
  }

  /**
   * Change some keys, and leave the rest as they are, which another tab may have changed.
   * @param {Work} changes
   */
  save(changes) {
    if (this.isKept) this.load();
    Object.assign(this.work, changes);
    try {
      localStorage.setItem(this.key, JSON.stringify(this.work));
    } catch {
      this.isKept = false;
    }
  }
}
