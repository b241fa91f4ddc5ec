<link rel="stylesheet" href="/assets/workspace.css">
<link rel="stylesheet" href="/assets/editor.css">
<link rel="stylesheet" href="/assets/review.css">
<link rel="stylesheet" href="/assets/pieces.css">
<script defer src="/assets/ace.js"></script>
<script type="module" src="/assets/submission.js"></script>
