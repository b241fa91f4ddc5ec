package judge.engine.language.c;

import static judge.engine.model.Vocabulary.words;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import judge.engine.language.Language;
import judge.engine.language.cfamily.CFamilyProvider;
import judge.engine.model.LanguageDescriptor;
import judge.engine.model.Syntax;
import judge.engine.model.Vocabulary;
import judge.engine.sandbox.Sandbox;

/** C, as the rest of the judge knows it. */
public final class CProvider extends CFamilyProvider {
    private static final Vocabulary VOCABULARY = new Vocabulary(
            words("if else for while do switch case return break continue goto sizeof int long double char bool void"),
            words("static const inline register"),
            Set.of(),
            words("typedef"),
            words("true false NULL"),
            words("fmax fmin abs sqrt qsort malloc calloc realloc free memset memcpy strlen strcmp strcpy"),
            words("<= >= == != && || ++ -- += -= *= /= %= &= |= ^= << >> <<= >>= ->"),
            List.of("INT_MIN INT_MAX", "LLONG_MIN LLONG_MAX", "true false", "&& ||", "fmin fmax"));

    private static final LanguageDescriptor DESCRIPTOR = new LanguageDescriptor(
            "C",
            "solution.c",
            "c",
            List.of("c"),
            new Syntax("//", Optional.empty(), Set.of(Syntax.Feature.BLOCK_COMMENTS, Syntax.Feature.DIRECTIVES)),
            VOCABULARY,
            "c_cpp",
            new LanguageDescriptor.Pace(1, "cpp", 1),
            Set.of(LanguageDescriptor.Trait.TYPED, LanguageDescriptor.Trait.USES_HEADERS),
            List.of("gcc", "libc6-dev", "uthash-dev"));

    @Override
    public LanguageDescriptor descriptor() {
        return DESCRIPTOR;
    }

    @Override
    public boolean resembles(String text, Set<String> words) {
        return isOnlyC(text, words);
    }

    @Override
    public Language start(Sandbox sandbox, Consumer<String> notices) {
        return new CLanguage(sandbox);
    }
}
