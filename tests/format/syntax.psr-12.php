<?php

/** File. */

declare(strict_types=1);

namespace App\Foo;

use A\B;
use A\{C, D};

use function foo;

#[Attr(1), B]
final class X extends Y implements
    \Some\Very\Long\InterfaceName,
    \Another\Very\Long\InterfaceName,
    \Third\Long\InterfaceName
{
    use T1, T2 {
        T1::a insteadof T2;
        b as protected c;
    }

    const A = 1, B = 2;
    public static ?int $x = null;
    public string $name {
        get => $this->a;
        set(string $v) {
            $this->a = $v;
        }
    }
    public int $y { get; set; }

    function __construct(
        private readonly SomeLongServiceName $someLongServiceName,
        protected AnotherService $anotherService = new AnotherService()
    ) {
    }

    abstract protected static function &f(A|B|null $a, (A&B)|C &...$r): static;

    public function g()
    {
        $result = $this->queryBuilder
            ->select('id', 'name')
            ->from('users')
            ->where('active = 1')
            ->orderBy('name')
            ->getQuery()
            ->getResult();
        $v = $this->someService->doSomethingWith($firstArgument)->thenCall(
            $secondArgument,
            $thirdArgument,
            $fourthArgument,
            $x
        );
        $s = 'Some long text that goes on ' . $variable . ' and continues with more text ' . foo($bar)
            . ' and even more text here ' . $baz;
        $t = $someCondition && $otherCondition
            ? $this->computeTheFirstValue($argument)
            : $this->computeTheSecondValue($argument);
        return array_map(
            static fn(int $x): int => $x * 2,
            array_filter($this->someVeryLongPropertyName, function ($y) use (&$z) {
                return $y > 1;
            })
        );
        $m = match (true) {
            $a, $b => 1,
            default => throw new E()
        };
        $n = [
            1000, 2000, 3000, 4000, 5000, 6000, 7000, 8000, 9000, 10000, 11000, 12000, 13000, 14000, 15000, 16000,
            17000, 18000, 19000, 20000, 21000
        ];
        switch ($a) {
            case 1:
            case 2:
                f(); // trailing
                // no break
            case 3: {
                g();
                break;
            }
            // About default.
            default:
                h();
        }
        for ($i = 0, $j = 1; $i < 10; $i++);
        for (;;) {
        }
        do {
            $a++;
        } while ($a);
        try {
        } catch (A|B $e) {
        } finally {
        }
        if ($a) {
            f();
        } elseif ($b) {
            g();
        } else {
            h();
        }
        foreach ($a as $k => &$v) :
            echo $v;
        endforeach;
        $o = new class(1) extends A {
        };
        $p = new class {
            public $a;
        };
        $q = - -$a + +$b . (int) $c ?: @$d;
        $r = &$s;
        list($a, , $b) = [1, 2,];
        yield $a => $b;
        print("a $b {$c->d}");
        f(a: 1, ...$b);
        g(...);
        goto end;
        end:
        static $z = 1;
        exit(1);
        $x = <<<A
  x
  A;
    }
}

enum E: string
{
    case A = 'a';
    case B = 'b';
}

interface I
{
    function a();
    function b();
}
