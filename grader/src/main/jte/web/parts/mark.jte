@param String status
<span class="mark ${status}" role="img" aria-label="${status}" title="${status}">${status.equals("solved") ? "✓" : status.equals("tried") ? "•" : ""}</span>
