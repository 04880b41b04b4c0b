package dashboard

// IndexMark is in every page that WriteIndex writes, and tells it from a user's own.
const IndexMark = `<meta name="generator" content="Pennant">`
