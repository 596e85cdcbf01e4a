// Builds the page's elements. Words only ever go in as text.

/** @import {Box} from "./types.js" */

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`The page has no ${selector}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (element);
}

/**
 * @param {HTMLElement} element
 * @param {Box} box
 */
export function place(element, box) {
  element.style.left = `${box.x - box.width / 2}px`;
  element.style.top = `${box.y - box.height / 2}px`;
  element.style.width = `${box.width}px`;
  element.style.height = `${box.height}px`;
}
