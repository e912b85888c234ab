import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.Callable;
import org.antlr.v4.runtime.*;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.antlr.v4.tool.Grammar;

/**
 * Times ANTLR, at its best: SLL first and LL only if that fails, with the input decoded and the lexer and
 * parser created beforehand. Prints the seconds for loading, the first pass, and the sum
 * of each input's best time. The clock is this thread's CPU time, which omits the garbage collector and
 * the JIT compiler.
 *
 * <p>Arguments: seconds, a file that lists the inputs, the start rule, and then either a grammar to
 * interpret or the names of a generated lexer and parser.
 */
public class Bench {
    interface Start {
        Object parse(Parser parser) throws Exception;
    }

    static Object kept;

    public static void main(String[] args) throws Exception {
        List<CharStream> inputs = new ArrayList<>();
        for (String path : Files.readAllLines(Path.of(args[1]))) inputs.add(CharStreams.fromFileName(path));

        long began = Reference.cpuTime();
        Callable<Lexer> lexers;
        Callable<Parser> parsers;
        Start start;
        if (args.length == 4) {
            Reference.Loader loader = new Reference.Loader();
            Grammar grammar = loader.load(Path.of(args[3]));
            Lexer lexer = loader.lexer.createLexerInterpreter(null);
            ParserInterpreter interpreter = grammar.createParserInterpreter(null);
            stopAtFirstError(interpreter);
            int rule = grammar.getRule(args[2]).index;
            lexers = () -> lexer;
            parsers = () -> interpreter;
            start = parser -> interpreter.parse(rule);
        } else {
            // A base class has state for one input. The DFAs are static, so they stay warm.
            lexers = () -> createLexer(args[3]);
            parsers = () -> createParser(args[4]);
            lexers.call();
            start = parsers.call().getClass().getMethod(args[2])::invoke;
        }
        long load = Reference.cpuTime() - began, first = 0;
        long[] best = new long[inputs.size()];
        Arrays.fill(best, Long.MAX_VALUE);

        long end = 0;
        do {
            for (int i = 0; i < best.length; i++) {
                CharStream input = inputs.get(i);
                Lexer lexer = lexers.call();
                Parser parser = parsers.call(), fallback = parsers.call();
                began = Reference.cpuTime();

                input.seek(0);
                lexer.setInputStream(input);
                CommonTokenStream tokens = new CommonTokenStream(lexer);
                parser.setTokenStream(tokens);
                parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
                try {
                    kept = start.parse(parser);
                } catch (ParseCancellationException | InvocationTargetException e) {
                    tokens.seek(0);
                    fallback.setTokenStream(tokens);
                    fallback.getInterpreter().setPredictionMode(PredictionMode.LL);
                    kept = start.parse(fallback);
                }
                best[i] = Math.min(best[i], Reference.cpuTime() - began);
            }
            if (first == 0) {
                first = Arrays.stream(best).sum();
                // The first pass can exceed the whole duration, so the duration starts after it.
                end = Reference.cpuTime() + Long.parseLong(args[0]) * 1_000_000_000L;
            }
        } while (Reference.cpuTime() < end);
        System.out.println(load / 1e9 + " " + first / 1e9 + " " + Arrays.stream(best).sum() / 1e9);
    }

    static Lexer createLexer(String name) throws Exception {
        return (Lexer) Class.forName(name).getConstructor(CharStream.class).newInstance(CharStreams.fromString(""));
    }

    static Parser createParser(String name) throws Exception {
        Parser parser = (Parser) Class.forName(name).getConstructor(TokenStream.class).newInstance((Object) null);
        stopAtFirstError(parser);
        return parser;
    }

    static void stopAtFirstError(Parser parser) {
        parser.removeErrorListeners();
        parser.setErrorHandler(new BailErrorStrategy());
    }
}
