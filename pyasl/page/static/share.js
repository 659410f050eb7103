// Shares the ruling in view: as a forum post, a PNG or a page. The server leaves out every side's secrets.

import { about, enqueue, request } from "./asking.js";
import { $, download, make } from "./dom.js";
import { offer, say } from "./notice.js";
import { on } from "./state.js";

const SHARPNESS = 2;
const LONGEST_SIDE = 4096; // of a canvas that every browser allows
const DIFFERS = " It is ruled without what is hidden or concealed, so it differs from the ruling on your screen.";

function save(blob, name) {
  download(blob, name);
  return `${name} was sent to your browser's downloads.`;
}

async function copy([post]) {
  try {
    await navigator.clipboard.writeText(post);
    return "The ruling is copied, as a forum post.";
  } catch {
    // Some browsers allow it only at the instant of a click.
    const asFile = () => say(save(new Blob([post], { type: "text/markdown" }), "ruling.md"));
    const again = async () => navigator.clipboard.writeText(post);
    offer("share", "The post is ready, but the browser did not let the page copy it.", {
      "Copy it": () => again().then(() => say("The ruling is copied, as a forum post."), asFile),
      "Save it": asFile,
    });
    return "";
  }
}

async function png(pictures) {
  const images = pictures.map((svg) => make("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` }));
  await Promise.all(images.map((image) => image.decode()));
  const width = Math.max(...images.map((image) => image.width));
  const height = images.reduce((sum, image) => sum + image.height, 0);
  const scale = Math.min(SHARPNESS, LONGEST_SIDE / Math.max(width, height));
  const canvas = make("canvas", { width: width * scale, height: height * scale });
  const pen = canvas.getContext("2d");
  pen.scale(scale, scale);
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  for (const image of images) {
    pen.drawImage(image, 0, 0);
    pen.translate(0, image.height);
  }
  return save(await new Promise((made) => canvas.toBlob(made)), "ruling.png");
}

const FORMS = [
  ["post", "Copy post", "Copy this ruling as a forum post", copy],
  ["picture", "PNG", "Save this ruling as a picture", png],
  ["page", "Page", "Save this ruling as a web page", ([page]) => save(new Blob([page], { type: "text/html" }), "ruling.html")],
];

function share(form, deliver) {
  enqueue(async () => {
    const reply = await request("share", { ...about(), form });
    say(reply.parts ? (await deliver(reply.parts)) + (reply.differ ? DIFFERS : "") : reply.error);
  });
}

$("share").append(make("span", { title: "Nothing hidden or concealed is shared, of either side" }, "Share"));
for (const [form, label, title, deliver] of FORMS) {
  $("share").append(make("button", { title, onclick: (event) => event.detail < 2 && share(form, deliver) }, label));
}
$("share").hidden = true;
on("view", (view) => {
  $("share").hidden = !view.rulings.length;
});
on("failed", () => {
  $("share").hidden = true;
});
