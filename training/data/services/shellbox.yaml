exec:
  description: Executes an arbitrary command that changes something.
  effect: write
  inputs: {cmd: string}
probe:
  description: Reports the current state of a resource.
  effect: read
  inputs: {resource: string}
cat:
  description: Returns the contents at a path.
  effect: read
  inputs: {path: string}
put:
  description: Writes or appends content at a path.
  effect: write
  inputs: {path: string, content: string}
rm:
  description: Removes an entry.
  effect: destructive
  inputs: {path: string}
up:
  description: Starts a unit.
  effect: write
  inputs: {unit: string}
down:
  description: Stops a unit.
  effect: write
  inputs: {unit: string}
setvar:
  description: Sets a variable.
  effect: write
  inputs: {name: string, value: string}
zip:
  description: Packs files into an archive.
  effect: write
  inputs: {paths: "string[]"}
chmod:
  description: Changes file permissions.
  effect: write
  inputs: {path: string, mode: string}
mount:
  description: Mounts a disk.
  effect: write
  inputs: {disk: string}
cronadd:
  description: Schedules a recurring cron job.
  effect: write
  inputs: {when: string, cmd: string}
fetch:
  description: Downloads a file from a URL.
  effect: write
  inputs: {url: string}
pkgadd:
  description: Installs a software package.
  effect: write
  inputs: {package: string}
diff:
  description: Compares two files.
  effect: read
  inputs: {a: string, b: string}
