<link rel="stylesheet" href="/assets/ace.css">
<link rel="stylesheet" href="/assets/workspace.css">
<link rel="stylesheet" href="/assets/editor.css">
<link rel="stylesheet" href="/assets/pieces.css">
<script defer src="/assets/ace.js"></script>
<script type="module" src="/assets/workspace.js"></script>
<script type="module" src="/assets/formulas.js"></script>
