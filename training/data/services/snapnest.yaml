get_photos:
  description: Search photos by date, place, person or content.
  effect: read
  inputs: {query: string}
get_photos_id_exif:
  description: Camera settings, time and location of a photo.
  effect: read
  inputs: {photo_id: string}
patch_photos_id:
  description: Edit caption or date.
  effect: write
  inputs: {photo_id: string, "caption?": string, "taken?": date}
post_photos_id_rotate:
  description: Rotate a photo.
  effect: write
  inputs: {photo_id: string, degrees: integer}
delete_photos_id:
  description: Move to trash.
  effect: write
  inputs: {photo_id: string}
get_trash:
  description: Recently deleted photos.
  effect: read
post_trash_id_restore:
  description: Recover a photo.
  effect: write
  inputs: {photo_id: string}
delete_trash:
  description: Empty the trash forever.
  effect: destructive
get_albums:
  description: List all albums.
  effect: read
post_albums:
  description: Create an album.
  effect: write
  inputs: {title: string}
delete_albums_id:
  description: Delete an album. Its photos stay in the library.
  effect: destructive
  inputs: {album_id: string}
post_albums_id_photos:
  description: Add photos to an album.
  effect: write
  inputs: {album_id: string, photo_ids: "string[]"}
put_albums_id_cover:
  description: Set cover image.
  effect: write
  inputs: {album_id: string, photo_id: string}
get_albums_id_shares:
  description: People with access to an album.
  effect: read
  inputs: {album_id: string}
post_albums_id_shares:
  description: Invite someone by email.
  effect: write
  inputs: {album_id: string, email: string}
delete_shares_id:
  description: Revoke one person's access.
  effect: destructive
  inputs: {share_id: string}
