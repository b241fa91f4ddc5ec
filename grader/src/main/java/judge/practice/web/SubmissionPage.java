package judge.practice.web;

import java.time.Instant;
import judge.engine.model.LanguageId;
import org.jspecify.annotations.Nullable;

/**
 * A submission on a page of its own. The page asks for its result, which is then what its viewer may see.
 *
 * @param result the address of that result
 * @param editor the page on which its author goes on with it; empty for anyone else
 */
public record SubmissionPage(
        String heading,

        String problem,
        String author,
        Instant time,
        @Nullable LanguageId language,
        String source,
        String result,
        String editor) {}
