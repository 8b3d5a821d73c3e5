// A Web Worker. Its first message is the compiled program, and each later one is an errand. It posts the errand's news
// as texts, and then whether it is fit for another.

import instantiate, { serve } from "./sandtable.js";

/** @type {Promise<unknown> | undefined} */
let ready;

onmessage = async ({ data }) => {
  if (!ready) return void (ready = instantiate({ module_or_path: data }));
  try {
    await ready;
    serve(data.name, data.texts);
    postMessage(true);
  } catch (error) {
    console.error(error);
    postMessage(false);
  }
};
