people_search:
  description: Find people by real name or handle.
  effect: read
  inputs: {q: string}
  outputs: {people: [{user_id: string, name: string}]}
profile_get:
  description: Bio, location and follower count.
  effect: read
  inputs: {user_id: string}
  outputs: {bio: string, location: string, followers: integer}
profile_update:
  description: Edit your own profile.
  effect: write
  inputs: {"bio?": string, "name?": string, "private?": boolean}
person_follow:
  description: Follow someone.
  effect: write
  inputs: {user_id: string}
person_unfollow:
  description: Stop following someone.
  effect: write
  inputs: {user_id: string}
person_mute:
  description: Hide someone from your feed while still following them. They cannot tell.
  effect: write
  inputs: {user_id: string, "days?": integer}
person_block:
  description: Prevent someone from seeing or contacting you.
  effect: write
  inputs: {user_id: string}
dm_send:
  description: Send a private message.
  effect: write
  inputs: {user_id: string, text: string}
posts_mine:
  description: Your own posts with their like counts.
  effect: read
  inputs: {"q?": string}
  outputs: {posts: [{post_id: string, text: string, likes: integer}]}
posts_by_person:
  description: Recent posts of another person.
  effect: read
  inputs: {user_id: string}
  outputs: {posts: [{post_id: string, text: string}]}
post_publish:
  description: Publish a new post.
  effect: write
  inputs: {text: string}
  outputs: {post_id: string}
post_edit:
  description: Change a post's text.
  effect: write
  inputs: {post_id: string, text: string}
post_delete:
  description: Delete a post with all its comments.
  effect: destructive
  inputs: {post_id: string}
post_like:
  description: Like a post.
  effect: write
  inputs: {post_id: string}
post_boost:
  description: Reshare a post to your followers.
  effect: write
  inputs: {post_id: string}
comments_list:
  description: Comments under a post.
  effect: read
  inputs: {post_id: string}
  outputs: {comments: [{comment_id: string, author: string, text: string}]}
comment_reply:
  description: Answer a comment publicly.
  effect: write
  inputs: {comment_id: string, text: string}
comment_remove:
  description: Remove one comment from your post.
  effect: destructive
  inputs: {comment_id: string}
