get_campaigns:
  description: Fetch the membership campaigns administered by the authenticated creator.
  effect: read
  outputs: {data: [{campaign_id: string, name: string}]}
get_campaign_metrics:
  description: Fetch recurring revenue, growth and churn for a campaign.
  effect: read
  inputs: {campaign_id: string}
  outputs: {revenue: number, joined: integer, churned: integer}
get_campaign_tiers:
  description: Fetch the membership tiers of a campaign with prices.
  effect: read
  inputs: {campaign_id: string}
  outputs: {data: [{tier_id: string, name: string, price: number}]}
post_campaign_tiers:
  description: Create a membership tier in a campaign.
  effect: write
  inputs: {campaign_id: string, name: string, price: number}
  outputs: {tier_id: string}
patch_tier:
  description: Update the name, price or capacity of a tier.
  effect: write
  inputs: {tier_id: string, "name?": string, "price?": number, "capacity?": integer}
delete_tier:
  description: Delete a tier. Associated pledges are ended.
  effect: destructive
  inputs: {tier_id: string}
get_tier_benefits:
  description: Fetch the benefits attached to a tier.
  effect: read
  inputs: {tier_id: string}
  outputs: {data: [{benefit_id: string, title: string}]}
post_tier_benefits:
  description: Attach a benefit to a tier.
  effect: write
  inputs: {tier_id: string, title: string}
  outputs: {benefit_id: string}
delete_tier_benefit:
  description: Detach a benefit from its tier.
  effect: destructive
  inputs: {benefit_id: string}
get_tier_members:
  description: Fetch the members pledged to a tier.
  effect: read
  inputs: {tier_id: string}
  outputs: {data: [{member_id: string, name: string}]}
search_members:
  description: Find members by name or email across all campaigns.
  effect: read
  inputs: {query: string}
  outputs: {data: [{member_id: string, name: string}]}
get_members_latest:
  description: Fetch the members who enrolled most recently.
  effect: read
  outputs: {data: [{member_id: string, name: string, joined: date}]}
get_member:
  description: Fetch the postal address, enrolment date and tier reference of a member.
  effect: read
  inputs: {member_id: string}
  outputs: {name: string, address: string, joined: date, tier_id: string}
get_member_charges:
  description: Fetch the charge history of a member.
  effect: read
  inputs: {member_id: string}
  outputs: {data: [{charge_id: string, amount: number, date: date, status: string}]}
post_charge_refund:
  description: Reverse a charge to the original payment method.
  effect: write
  inputs: {charge_id: string}
post_member_messages:
  description: Deliver a private message to one member.
  effect: write
  inputs: {member_id: string, body: string}
post_member_ban:
  description: Revoke the access of a member and prevent re-enrolment.
  effect: destructive
  inputs: {member_id: string}
delete_member_ban:
  description: Lift the ban imposed on a member.
  effect: write
  inputs: {member_id: string}
search_posts:
  description: Find published and draft posts by keyword.
  effect: read
  inputs: {query: string}
  outputs: {data: [{post_id: string, title: string}]}
get_posts_popular:
  description: Fetch posts ordered by engagement.
  effect: read
  outputs: {data: [{post_id: string, title: string, likes: integer}]}
post_campaign_posts:
  description: Create an unpublished draft post in a campaign.
  effect: write
  inputs: {campaign_id: string, title: string, "body?": string}
  outputs: {post_id: string}
patch_post:
  description: Update the title, body or minimum tier of a post.
  effect: write
  inputs: {post_id: string, "title?": string, "body?": string, "tier_id?": string}
post_post_publish:
  description: Release a draft post to eligible members.
  effect: write
  inputs: {post_id: string}
delete_post:
  description: Delete a post permanently.
  effect: destructive
  inputs: {post_id: string}
get_post_comments:
  description: Fetch the comments on a post.
  effect: read
  inputs: {post_id: string}
  outputs: {data: [{comment_id: string, member_id: string, body: string}]}
post_comment_replies:
  description: Create a public reply to a comment.
  effect: write
  inputs: {comment_id: string, body: string}
delete_comment:
  description: Delete a single comment.
  effect: destructive
  inputs: {comment_id: string}
get_campaign_payouts:
  description: Fetch past bank payouts and the available balance of a campaign.
  effect: read
  inputs: {campaign_id: string}
  outputs: {available: number, data: [{payout_id: string, amount: number, date: date}]}
post_campaign_payouts:
  description: Initiate a transfer of the available balance to the bank account on file.
  effect: write
  inputs: {campaign_id: string, "amount?": number}
  outputs: {payout_id: string}
