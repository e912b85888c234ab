import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.*;
import java.util.*;
import org.antlr.v4.runtime.*;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.antlr.v4.runtime.tree.*;

/**
 * Prints one line for each input of a generated parser: its tree, or `rejected`.
 *
 * <p>Arguments: the token types to print without a range, separated by commas; a file that lists the
 * inputs; the start rule; and the names of the lexer and the parser.
 */
public class Trees {
    public static void main(String[] args) throws Exception {
        Set<String> synthetic = Set.of(args[0].split(","));
        PrintWriter out = new PrintWriter(new BufferedOutputStream(System.out));
        for (String path : Files.readAllLines(Path.of(args[1]))) {
            byte[] bytes = Files.readAllBytes(Path.of(path));
            int[] offsets = new int[bytes.length + 1];
            Lexer lexer = Bench.createLexer(args[3]);
            lexer.setInputStream(CharStreams.fromString(Reference.decode(bytes, offsets)));
            lexer.removeErrorListeners();
            lexer.addErrorListener(new BaseErrorListener() {
                @Override
                public void syntaxError(Recognizer<?, ?> r, Object o, int l, int c, String m, RecognitionException e) {
                    throw new ParseCancellationException();
                }
            });
            Parser parser = Bench.createParser(args[4]);
            parser.setTokenStream(new CommonTokenStream(lexer));
            try {
                ParseTree tree = (ParseTree) parser.getClass().getMethod(args[2]).invoke(parser);
                printTree(tree, parser.getRuleNames(), offsets, synthetic, out);
            } catch (InvocationTargetException e) {
                // A failed predicate also cancels the parse. Any other exception is a defect of this driver.
                if (!(e.getCause() instanceof ParseCancellationException)) throw e;
                out.print("rejected");
            }
            out.print('\n');
        }
        out.flush();
    }

    static void printTree(ParseTree tree, String[] rules, int[] offsets, Set<String> synthetic, PrintWriter out) {
        if (tree instanceof RuleContext node) {
            out.print("(" + rules[node.getRuleIndex()] + " ");
            for (int i = 0; i < node.getChildCount(); i++) printTree(node.getChild(i), rules, offsets, synthetic, out);
            out.print(')');
            return;
        }
        Token token = ((TerminalNode) tree).getSymbol();
        String type = String.valueOf(token.getType());
        if (token.getType() == Token.EOF) out.print("EOF ");
        else if (synthetic.contains(type)) out.print(type + " ");
        else out.print(type + "@" + offsets[token.getStartIndex()] + ".." + offsets[token.getStopIndex() + 1] + " ");
    }
}
