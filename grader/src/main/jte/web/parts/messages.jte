@param java.util.List<judge.store.Messages.Message> messages
@for(var message : messages)
  <div class="message" data-stamp="${message.isAnswered() ? message.stamp() : null}">
    <small>${message.question().isEmpty() ? "Announcement" : message.shared() ? "Answered for everyone" : message.answer().isEmpty() ? "Asked" : "Answered for you"},
      <time datetime="${judge.contest.Times.instant(message.changedAt())}"></time></small>
    @if(!message.question().isEmpty())<p class="muted">${message.question()}</p>@endif
    <p>${message.answer().isEmpty() ? "No answer yet." : message.answer()}</p>
  </div>
@endfor
