@import judge.contest.rules.Contest
@import judge.contest.store.Messages
@param Contest contest
@param Messages.Message message
<form id="answer-${message.stamp()}" class="row" data-post="/api/contests/${contest.id()}/questions/${message.id()}">
  <label class="grow">Answer <input name="text" value="${message.answer()}" maxlength="2000" required autocomplete="off"></label>
  <label class="check"><input type="checkbox" name="shared" checked="${message.shared()}"> To everyone</label>
  <button>Send</button>
</form>
