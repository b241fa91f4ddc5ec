package judge.engine.language.cpp;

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

/** C++, as the rest of the judge knows it. */
public final class CppProvider extends CFamilyProvider {
    private static final Vocabulary VOCABULARY = new Vocabulary(
            words(
                    "if else for while do switch case return break continue new try catch throw not and or int long double char bool void auto"),
            words("public private protected static final const inline"),
            words("using"),
            words("class struct"),
            words("true false nullptr"),
            words("max min abs sqrt any all length size sort fill get count append push_back"),
            words("<= >= == != && || ++ -- += -= *= /= %= &= |= ^= << >> >>> <<= >>= -> :: **"),
            List.of("INT_MIN INT_MAX", "LLONG_MIN LLONG_MAX", "true false", "&& ||", "and or", "any all"));
    private static final LanguageDescriptor DESCRIPTOR = new LanguageDescriptor(
            "C++",
            "solution.cpp",
            "cpp",
            List.of("cpp", "cc", "cxx", "c++", "hpp", "h", "hh"),
            new Syntax(
                    "//",
                    Optional.empty(),
                    Set.of(
                            Syntax.Feature.BLOCK_COMMENTS,
                            Syntax.Feature.DIRECTIVES,
                            Syntax.Feature.RAW_STRINGS,
                            Syntax.Feature.DIGIT_QUOTES)),
            VOCABULARY,
            "c_cpp",
            new LanguageDescriptor.Pace(1, "cpp", 1),
            Set.of(
                    LanguageDescriptor.Trait.TYPED,
                    LanguageDescriptor.Trait.USES_HEADERS,
                    LanguageDescriptor.Trait.BASIC),
            List.of("g++"));

    @Override
    public LanguageDescriptor descriptor() {
        return DESCRIPTOR;
    }

    @Override
    public boolean resembles(String text, Set<String> words) {
        return (text.contains("public:") || text.contains("#include") || text.contains("vector<"))
                && !isOnlyC(text, words);
    }

    @Override
    public Language start(Sandbox sandbox, Consumer<String> notices) {
        return new CppLanguage(sandbox, notices);
    }
}
