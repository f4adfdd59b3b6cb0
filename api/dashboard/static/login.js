import { send } from "./lib/api.js";
import { submitting } from "./lib/forms.js";

document.querySelector("form").onsubmit = submitting(async (values) => {
  await send("POST", "/api/login", values);
  location.replace(`/${location.hash}`);
});
// Until now the browser would have sent the form itself, and the API takes only JSON.
document.querySelector("button").disabled = false;
