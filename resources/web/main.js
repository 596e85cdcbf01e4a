// Joins the table, and hands each message to the part of the page that it is for.

/** @import {Doorstep, Message, Send, Sprite} from "./types.js" */
import { StatusBar } from "./bar.js";
import { find } from "./dom.js";
import { Door } from "./door.js";
import { Hand } from "./hand.js";
import { Line } from "./line.js";
import { recall, remember } from "./memory.js";
import { forgetPictures, heldPictures, keepPicture } from "./pictures.js";
import { Sheets } from "./sheets.js";
import { keepSound, playSound } from "./sound.js";

const RESIZE_MS = 120;
const SEAT = `seat:${location.pathname.toUpperCase()}`;
const LAST_TAB = `tab:${location.pathname.toUpperCase()}`;
const TAB = Math.random();

/** @type {Doorstep} */
const doorstep = await (await fetch("web/doorstep.json")).json();
const stage = find("#stage", HTMLElement);
const line = new Line({ hello, hear: queue, lose, isSuperseded });
/** @type {Send} */
const send = (message) => line.send(message);
const hand = new Hand(send);
const bar = new StatusBar(send);
const sheets = new Sheets(send);
const door = new Door(doorstep, { join, again });

/** Messages are shown in order, and none before the pictures that came ahead of it can be. */
let shown = Promise.resolve();
let connection = 0;
let hasHostLeft = false;
let resizing = 0;

/** @param {import("./door.js").Caller} caller */
function join(caller) {
  const seat = recall(SEAT);
  remember("caller", caller);
  remember(SEAT, { caller, token: seat?.caller.name === caller.name ? seat.token : null });
  connect();
}

function connect() {
  remember(LAST_TAB, TAB);
  door.showTrouble("knocking", false);
  line.open();
}

/** By way of a reload, since the host may have been updated. */
function again() {
  location.reload();
}

/** Out of sight, it must not take the seat from a tab that was opened since. */
function isSuperseded() {
  return document.hidden && recall(LAST_TAB) !== TAB;
}

function hello() {
  const { protocol, edition } = doorstep;
  const { caller, token } = recall(SEAT);
  return { type: "hello", protocol, edition, ...caller, token };
}

function size() {
  return { width: stage.clientWidth, height: stage.clientHeight, ratio: Math.round(100 * devicePixelRatio) };
}

function sit() {
  const touch = matchMedia("(pointer: coarse)").matches;
  hand.table.restart();
  send({ type: "sit", size: size(), touch, address: location.href, preferences: door.preferences, pictures: heldPictures() });
}

/**
 * @param {string} code
 * @param {boolean} isFinal
 */
function lose(code, isFinal) {
  connection += 1;
  hand.letGo();
  sheets.show(null);
  door.showTrouble(hasHostLeft && !isFinal ? "host-left" : code, isFinal);
}

/** @param {string} code */
function hearClosing(code) {
  hasHostLeft = code === "host-left";
  if (hasHostLeft) return; // the line drops, and keeps calling
  line.close();
  if (code === "left" || code === "removed") remember(SEAT, { ...recall(SEAT), isSeated: false });
  lose(code, true);
}

/** @param {Message} message */
function queue(message) {
  const heardOn = connection;
  if (message.type === "closed") return hearClosing(message.code);
  if (message.type === "forget") forgetPictures(message.pictures);
  const ready = message.type === "picture" ? keepPicture(message) : null;
  shown = shown.then(async () => {
    if (!document.hidden) await ready; // a hidden page may never decode it
    if (heardOn === connection) hear(message);
  }).catch(reportError);
}

/** @param {(Sprite | string)[]} sprites */
function whole(sprites) {
  const before = new Map(hand.table.frame.sprites.map((sprite) => [sprite.id, sprite]));
  return sprites.flatMap((sprite) => (typeof sprite === "string" ? (before.get(sprite) ?? []) : sprite));
}

/** @param {Message} message */
function hear(message) {
  switch (message.type) {
    case "welcome":
      hasHostLeft = false;
      remember(SEAT, { ...recall(SEAT), token: message.token, isSeated: true });
      hand.letGo();
      door.showTrouble("knocking", false); // until the painter is ready
      return sit();
    case "frame":
      door.showTable();
      return hand.show({ ...message, sprites: whole(message.sprites) });
    case "preview":
      return hand.table.showPreview(message);
    case "bar":
      return bar.show(message);
    case "buzz":
      return bar.buzz();
    case "sheet":
      return sheets.show(message.sheet);
    case "notice":
      return bar.announce(message.words, message.isRefusal);
    case "speech":
      return find("#voice", HTMLElement).replaceChildren(message.words);
    case "recording":
      return keepSound(message.name, message.file);
    case "sound":
      return void playSound(message.name);
    case "preferences":
      return door.adopt(message.preferences);
  }
}

new ResizeObserver(() => {
  bar.fit();
  clearTimeout(resizing);
  resizing = setTimeout(() => send({ type: "resize", size: size() }), RESIZE_MS);
}).observe(stage);

if (recall(SEAT)?.isSeated) connect();
else door.askWho();
