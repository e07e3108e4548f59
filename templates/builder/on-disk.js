// A browser loads no module from a file on disk. This is a plain script, so it can say so.

if (location.protocol === "file:") {
  const paragraph = (text) => Object.assign(document.createElement("p"), { textContent: text });
  const heading = Object.assign(document.createElement("h1"), { textContent: "The builder needs a web server" });
  const command = document.createElement("p");
  command.append(Object.assign(document.createElement("code"), { textContent: "python3 -m http.server --bind 127.0.0.1" }));
  const main = document.createElement("main");
  main.style.marginBlock = "2rem";
  main.append(
    heading,
    paragraph("A browser cannot run the builder from a file. Publish this site, or run this command in the catalog's folder (on Windows, type py for python3):"),
    command,
    paragraph("Then open http://127.0.0.1:8000/builder/. Where shipgen is installed, “shipgen serve” opens the same builder."),
  );
  document.body.replaceChildren(main);
}
