Get-Property:
  description: Retrieves a property of a system object.
  effect: read
  inputs: {"object?": string, "property?": string}
Set-Property:
  description: Assigns a value to a property.
  effect: write
  inputs: {property: string, value: string}
Step-Property:
  description: Nudges a property up or down.
  effect: write
  inputs: {property: string, direction: string}
Enable-Capability:
  description: Enables a capability.
  effect: write
  inputs: {name: string}
Disable-Capability:
  description: Disables a capability.
  effect: write
  inputs: {name: string}
Start-Process:
  description: Launches a process.
  effect: write
  inputs: {name: string}
Stop-Process:
  description: Terminates a process.
  effect: destructive
  inputs: {name: string}
Select-Next:
  description: Moves focus to the next object.
  effect: write
Undo-Action:
  description: Reverts the most recent action.
  effect: write
Lock-Screen:
  description: Locks the screen.
  effect: write
Clear-Trash:
  description: Empties the trash.
  effect: destructive
Install-Updates:
  description: Installs pending system updates.
  effect: write
Set-Wallpaper:
  description: Changes the wallpaper.
  effect: write
  inputs: {image: string}
Out-Printer:
  description: Prints a document.
  effect: write
  inputs: {"document?": string}
Dismount-Drive:
  description: Safely ejects a drive.
  effect: write
  inputs: {drive: string}
Connect-Vpn:
  description: Connects to a VPN.
  effect: write
  inputs: {"profile?": string}
