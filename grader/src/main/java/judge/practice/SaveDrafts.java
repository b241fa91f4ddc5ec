package judge.practice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import judge.engine.model.Declined;
import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.engine.model.Source;
import judge.engine.model.text.TypedText;
import judge.platform.store.Account;
import judge.platform.store.Store;
import judge.practice.store.Drafts;

/** One account's drafts for one problem, in practice, a contest or an assignment. */
public record SaveDrafts(Store store, Account account, String slug, String scope) {
    public static final String PRACTICE = "practice";
    private static final long OLDEST_MILLIS = Duration.ofDays(3650).toMillis();

    /** {@code ageMillis} is how long ago it was last changed, which needs no agreement between the clocks. */
    public record Typed(LanguageId language, String source, String writer, long edits, long ageMillis) {}

    public record Version(LanguageId language, String source, String writer, String scope, long ageMillis) {}

    public static String scopeOfContest(long id) {
        return "contest-" + id;
    }

    public static String scopeOfAssignment(long id) {
        return "assignment-" + id;
    }

    public void save(Typed typed, long now) {
        if (typed.source().getBytes(UTF_8).length > Source.LARGEST) {
            throw Declined.tooLarge(
                    "The draft is over " + Notation.size(Source.LARGEST) + ", so only this browser has it.");
        }
        long editedAt = now - Math.max(0, Math.min(OLDEST_MILLIS, typed.ageMillis()));
        String writer = TypedText.name(typed.writer(), "The writer");
        Drafts.Draft draft = new Drafts.Draft(scope, typed.language(), writer, typed.edits(), editedAt, typed.source());
        new Drafts(store).save(account, slug, draft);
    }

    /** The newest first, each text once. Those of the further scopes are among them. */
    public List<Version> versions(Set<String> furtherScopes, long now) {
        Set<List<Object>> seen = new HashSet<>();
        return new Drafts(store)
                .of(account, slug).stream()
                        .filter(draft -> draft.scope().equals(scope) || furtherScopes.contains(draft.scope()))
                        .filter(draft -> seen.add(List.of(draft.language(), draft.source())))
                        .map(draft -> new Version(
                                draft.language(),
                                draft.source(),
                                draft.writer(),
                                draft.scope(),
                                Math.max(0, now - draft.editedAt())))
                        .toList();
    }
}
