GetAssets: {description: "Enumerates VOD assets by title with transcode state.", effect: read, inputs: {"q?": string}, outputs: {assets: [{assetId: string, title: string, state: string}]}}
PostAssets: {description: "Ingests a mezzanine source and enqueues ABR ladder transcoding.", effect: write, inputs: {source: string}, outputs: {assetId: string}}
PostAssetsAsset: {description: "Mutates the descriptive metadata of an asset.", effect: write, inputs: {assetId: string, "title?": string, "synopsis?": string}}
DeleteAssetsAsset: {description: "Purges an asset and all derived renditions from origin.", effect: destructive, inputs: {assetId: string}}
PostAssetsAssetArchive: {description: "Demotes an asset to the reduced-tariff cold storage tier.", effect: write, inputs: {assetId: string}}
PostAssetsAssetRehydrate: {description: "Promotes a cold-tier asset to a deliverable state.", effect: write, inputs: {assetId: string}}
PostAssetsAssetClips: {description: "Derives a subordinate asset bounded by in and out timecodes.", effect: write, inputs: {assetId: string, start: string, end: string}}
PostAssetsAssetPoster: {description: "Designates the still frame presented prior to playback initiation.", effect: write, inputs: {assetId: string, timecode: string}}
PostAssetsAssetOverlays: {description: "Composites a persistent raster watermark onto all renditions.", effect: write, inputs: {assetId: string, image: string}}
PostAssetsAssetLoudness: {description: "Normalizes integrated program loudness to a LUFS target.", effect: write, inputs: {assetId: string}}
GetAssetsAssetMaster: {description: "Returns an expiring locator for retrieval of the progressive MP4 master.", effect: read, inputs: {assetId: string}}
GetAssetsAssetTracks: {description: "Enumerates timed text and alternate audio tracks.", effect: read, inputs: {assetId: string}, outputs: {tracks: [{trackId: string, kind: string, language: string}]}}
PostAssetsAssetTracks: {description: "Attaches a supplied sidecar timed text or dubbed audio file.", effect: write, inputs: {assetId: string, file: string}}
PostAssetsAssetTracksGenerate: {description: "Synthesizes timed text from program audio through ASR.", effect: write, inputs: {assetId: string}}
PostAssetsAssetTracksTrackTranslate: {description: "Derives a timed text track in a target BCP 47 locale.", effect: write, inputs: {trackId: string, locale: string}}
DeleteAssetsAssetTracksTrack: {description: "Removes one track from the manifest.", effect: destructive, inputs: {trackId: string}}
GetAssetsAssetPlaybacks: {description: "Enumerates issued playback locators.", effect: read, inputs: {assetId: string}, outputs: {playbacks: [{playbackId: string, url: string}]}}
PostAssetsAssetPlaybacks: {description: "Mints a public or tokenized playback locator.", effect: write, inputs: {assetId: string, "policy?": public|signed}, outputs: {playbackId: string}}
DeleteAssetsAssetPlaybacksPlayback: {description: "Invalidates a playback locator. The asset is unaffected.", effect: destructive, inputs: {playbackId: string}}
PostAssetsAssetGeofence: {description: "Enforces territorial licensing restrictions at the edge.", effect: write, inputs: {assetId: string, countries: "string[]"}}
GetAssetsAssetEngagement: {description: "Reports unique viewership and audience retention curves.", effect: read, inputs: {assetId: string}}
GetAssetsAssetQoe: {description: "Reports rebuffer ratio, time to first frame and fatal player errors.", effect: read, inputs: {assetId: string}}
GetChannels: {description: "Enumerates live contribution channels.", effect: read, inputs: {"q?": string}, outputs: {channels: [{channelId: string, name: string, lastAssetId: string}]}}
PostChannels: {description: "Provisions a live channel with an RTMP contribution endpoint.", effect: write, inputs: {name: string}, outputs: {channelId: string}}
PostChannelsChannel: {description: "Mutates the latency mode or DVR window of a channel.", effect: write, inputs: {channelId: string, "latency?": low|standard, "dvrMinutes?": integer}}
DeleteChannelsChannel: {description: "Permanently deprovisions a live channel.", effect: destructive, inputs: {channelId: string}}
PostChannelsChannelStart: {description: "Commences egress of the contribution feed to viewers.", effect: write, inputs: {channelId: string}}
PostChannelsChannelComplete: {description: "Signals end of broadcast and finalizes the manifest.", effect: write, inputs: {channelId: string}}
PostChannelsChannelSlate: {description: "Substitutes a static interstitial for the program feed without terminating egress.", effect: write, inputs: {channelId: string, "text?": string}}
PostChannelsChannelCuepoints: {description: "Splices an SCTE-35 commercial avail into the feed.", effect: write, inputs: {channelId: string, seconds: integer}}
GetChannelsChannelKey: {description: "Discloses the ingest URL and encoder credential.", effect: read, inputs: {channelId: string}}
PostChannelsChannelKeyReset: {description: "Supersedes the encoder credential.", effect: write, inputs: {channelId: string}}
GetChannelsChannelHealth: {description: "Reports contribution bitrate stability and dropped frames.", effect: read, inputs: {channelId: string}}
GetChannelsChannelConcurrency: {description: "Reports instantaneous concurrent playback sessions.", effect: read, inputs: {channelId: string}}
GetChannelsChannelSimulcasts: {description: "Enumerates third-party syndication targets.", effect: read, inputs: {channelId: string}, outputs: {targets: [{simulcastId: string, platform: string}]}}
PostChannelsChannelSimulcasts: {description: "Registers a third-party syndication target for restreaming.", effect: write, inputs: {channelId: string, platform: string}}
DeleteChannelsChannelSimulcastsSimulcast: {description: "Deregisters a syndication target.", effect: destructive, inputs: {simulcastId: string}}
