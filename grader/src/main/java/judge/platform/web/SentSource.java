package judge.platform.web;

import static judge.platform.web.RequestBody.required;

import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.Source;
import org.jspecify.annotations.Nullable;

/** The body of a request that carries code. */
public record SentSource(
        @Nullable String problem,
        @Nullable String language,
        @Nullable String source,
        @Nullable String contest,
        @Nullable String assignment,
        @Nullable String key) {
    public Source code() {
        return code(language, source);
    }

    public static Source code(@Nullable String language, @Nullable String source) {
        LanguageId known = LanguageId.named(required(language, "language"))
                .orElseThrow(() ->
                        new Refusal("The field 'language' must be " + Notation.listed(LanguageId.codes(), "or") + "."));
        return new Source(known.starterFile(), known, required(source, "source"));
    }

    public static void checkKey(@Nullable String key) {
        if (key != null && key.length() > 100) {
            throw new Refusal("The field 'key' may have 100 characters at most.");
        }
    }
}
