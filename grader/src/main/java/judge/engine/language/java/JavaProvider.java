package judge.engine.language.java;

import static judge.engine.model.Vocabulary.words;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import judge.engine.language.Language;
import judge.engine.language.LanguageProvider;
import judge.engine.language.Lexer;
import judge.engine.language.Links;
import judge.engine.model.LanguageDescriptor;
import judge.engine.model.Source;
import judge.engine.model.Syntax;
import judge.engine.model.Vocabulary;
import judge.engine.sandbox.Sandbox;

/** Java, which its bytecode allowlist makes safe without bubblewrap. */
public final class JavaProvider implements LanguageProvider {
    private static final Vocabulary VOCABULARY = new Vocabulary(
            words(
                    "if else for while do switch case return break continue new try catch throw yield int long double char boolean void var"),
            words("public private protected static final"),
            words("import package"),
            words("class"),
            words("true false null"),
            words(
                    "max min abs sqrt sum length size sort sorted fill put get containsKey count append add print println nextInt"),
            words("<= >= == != && || ++ -- += -= *= /= %= &= |= ^= << >> >>> <<= >>= -> ::"),
            List.of("MIN_VALUE MAX_VALUE", "true false", "&& ||"));
    private static final LanguageDescriptor DESCRIPTOR = new LanguageDescriptor(
            "Java",
            "Solution.java",
            "java",
            List.of("java"),
            new Syntax("//", Optional.empty(), Set.of(Syntax.Feature.BLOCK_COMMENTS, Syntax.Feature.TRIPLE_QUOTES)),
            VOCABULARY,
            "java",
            new LanguageDescriptor.Pace(1, "java", 1),
            Set.of(
                    LanguageDescriptor.Trait.TYPED,
                    LanguageDescriptor.Trait.SAFE_UNCONFINED,
                    LanguageDescriptor.Trait.BASIC),
            List.of());

    @Override
    public LanguageDescriptor descriptor() {
        return DESCRIPTOR;
    }

    @Override
    public boolean resembles(String text, Set<String> words) {
        return words.contains("boolean")
                || words.contains("String")
                || text.contains("int[] ")
                || text.contains("public int ");
    }

    /** A file provides its top-level types, and may need any word that it does not declare as a type. */
    @Override
    public Links links(Source file) {
        Set<String> topLevel = new HashSet<>();
        Set<String> needs = Lexer.words(file);
        int depth = 0;
        String before = "";
        for (Lexer.Token token : Lexer.tokens(file)) {
            depth += token.is("{") ? 1 : token.is("}") ? -1 : 0;
            if (token.kind() == Lexer.Kind.WORD && JavaFile.TYPE_WORDS.contains(before)) {
                needs.remove(token.text());
                topLevel.addAll(depth == 0 ? Set.of(token.text()) : Set.of());
            }
            before = token.text();
        }

        return new Links(topLevel, needs);
    }

    @Override
    public boolean mayBeInLibrary(String name) {
        return LanguageProvider.super.mayBeInLibrary(name) && LibraryUses.mayExist(name);
    }

    @Override
    public boolean isDriver(Source file) {
        return file.fileName().equals("Main.java");
    }

    @Override
    public Language start(Sandbox sandbox, Consumer<String> notices) {
        return new JavaLanguage(sandbox, true);
    }
}
