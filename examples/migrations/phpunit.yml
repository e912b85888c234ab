# Replaces removed and generic assertions with the specific ones of PHPUnit 9.1 and later. An assertion that
# passed still passes, and one that failed still fails, with a more precise message. `assertEquals(true, $a)`
# is not replaced, because it also accepts `1`.
#
#     phront rewrite --rules examples/migrations/phpunit.yml tests --write

id: assert-regular-expression
message: Use assertMatchesRegularExpression()
rule:
  pattern: $this->assertRegExp($$$ARGS)
fix: $this->assertMatchesRegularExpression($$$ARGS)
invalid:
  - code: $this->assertRegExp('/a/', $a);
    fixed: $this->assertMatchesRegularExpression('/a/', $a);
---
id: static-assert-regular-expression
message: Use assertMatchesRegularExpression()
rule:
  pattern: $C::assertRegExp($$$ARGS)
constraints:
  C: { regex: '^(self|static|PHPUnit|(\\PHPUnit\\Framework\\)?Assert)$' }
fix: $C::assertMatchesRegularExpression($$$ARGS)
invalid:
  - code: self::assertRegExp('/a/', $a);
    fixed: self::assertMatchesRegularExpression('/a/', $a);
---
id: assert-no-regular-expression
message: Use assertDoesNotMatchRegularExpression()
rule:
  pattern: $this->assertNotRegExp($$$ARGS)
fix: $this->assertDoesNotMatchRegularExpression($$$ARGS)
invalid:
  - code: $this->assertNotRegExp('/a/', $a);
    fixed: $this->assertDoesNotMatchRegularExpression('/a/', $a);
---
id: static-assert-no-regular-expression
message: Use assertDoesNotMatchRegularExpression()
rule:
  pattern: $C::assertNotRegExp($$$ARGS)
constraints:
  C: { regex: '^(self|static|PHPUnit|(\\PHPUnit\\Framework\\)?Assert)$' }
fix: $C::assertDoesNotMatchRegularExpression($$$ARGS)
invalid:
  - code: self::assertNotRegExp('/a/', $a);
    fixed: self::assertDoesNotMatchRegularExpression('/a/', $a);
---
id: assert-no-file
message: Use assertFileDoesNotExist()
rule:
  any:
    - pattern: $this->assertFileNotExists($F, $$$M)
    - pattern: $this->assertFalse(\file_exists($F), $$$M)
fix: $this->assertFileDoesNotExist($F, $$$M)
invalid:
  - code: $this->assertFileNotExists($a);
    fixed: $this->assertFileDoesNotExist($a);
---
id: static-assert-no-file
message: Use assertFileDoesNotExist()
rule:
  any:
    - pattern: $C::assertFileNotExists($F, $$$M)
    - pattern: $C::assertFalse(\file_exists($F), $$$M)
constraints:
  C: { regex: '^(self|static|PHPUnit|(\\PHPUnit\\Framework\\)?Assert)$' }
fix: $C::assertFileDoesNotExist($F, $$$M)
invalid:
  - code: self::assertFileNotExists($a);
    fixed: self::assertFileDoesNotExist($a);
---
id: assert-true
message: Use assertTrue()
rule:
  pattern: $this->assertSame(true, $A, $$$M)
fix: $this->assertTrue($A, $$$M)
valid:
  - $this->assertEquals(true, $a);
invalid:
  - code: $this->assertSame(true, $a, 'm');
    fixed: $this->assertTrue($a, 'm');
---
id: static-assert-true
message: Use assertTrue()
rule:
  pattern: $C::assertSame(true, $A, $$$M)
constraints:
  C: { regex: '^(self|static|PHPUnit|(\\PHPUnit\\Framework\\)?Assert)$' }
fix: $C::assertTrue($A, $$$M)
invalid:
  - code: self::assertSame(true, $a, 'm');
    fixed: self::assertTrue($a, 'm');
---
id: assert-false
message: Use assertFalse()
rule:
  pattern: $this->assertSame(false, $A, $$$M)
fix: $this->assertFalse($A, $$$M)
invalid:
  - code: $this->assertSame(false, $a);
    fixed: $this->assertFalse($a);
---
id: static-assert-false
message: Use assertFalse()
rule:
  pattern: $C::assertSame(false, $A, $$$M)
constraints:
  C: { regex: '^(self|static|PHPUnit|(\\PHPUnit\\Framework\\)?Assert)$' }
fix: $C::assertFalse($A, $$$M)
invalid:
  - code: self::assertSame(false, $a);
    fixed: self::assertFalse($a);
---
id: assert-null
message: Use assertNull()
rule:
  any:
    - pattern: $this->assertSame(null, $A, $$$M)
    - pattern: $this->assertTrue(\is_null($A), $$$M)
fix: $this->assertNull($A, $$$M)
invalid:
  - code: $this->assertTrue(is_null($a));
    fixed: $this->assertNull($a);
---
id: static-assert-null
message: Use assertNull()
rule:
  any:
    - pattern: $C::assertSame(null, $A, $$$M)
    - pattern: $C::assertTrue(\is_null($A), $$$M)
constraints:
  C: { regex: '^(self|static|PHPUnit|(\\PHPUnit\\Framework\\)?Assert)$' }
fix: $C::assertNull($A, $$$M)
invalid:
  - code: self::assertTrue(is_null($a));
    fixed: self::assertNull($a);
---
id: assert-array
message: Use assertIsArray()
rule:
  any:
    - pattern: $this->assertTrue(\is_array($A), $$$M)
    - pattern: $this->assertInternalType('array', $A, $$$M)
fix: $this->assertIsArray($A, $$$M)
invalid:
  - code: $this->assertInternalType('array', $a);
    fixed: $this->assertIsArray($a);
---
id: static-assert-array
message: Use assertIsArray()
rule:
  any:
    - pattern: $C::assertTrue(\is_array($A), $$$M)
    - pattern: $C::assertInternalType('array', $A, $$$M)
constraints:
  C: { regex: '^(self|static|PHPUnit|(\\PHPUnit\\Framework\\)?Assert)$' }
fix: $C::assertIsArray($A, $$$M)
invalid:
  - code: self::assertInternalType('array', $a);
    fixed: self::assertIsArray($a);
---
id: assert-string
message: Use assertIsString()
rule:
  any:
    - pattern: $this->assertTrue(\is_string($A), $$$M)
    - pattern: $this->assertInternalType('string', $A, $$$M)
fix: $this->assertIsString($A, $$$M)
invalid:
  - code: $this->assertTrue(is_string($a));
    fixed: $this->assertIsString($a);
---
id: static-assert-string
message: Use assertIsString()
rule:
  any:
    - pattern: $C::assertTrue(\is_string($A), $$$M)
    - pattern: $C::assertInternalType('string', $A, $$$M)
constraints:
  C: { regex: '^(self|static|PHPUnit|(\\PHPUnit\\Framework\\)?Assert)$' }
fix: $C::assertIsString($A, $$$M)
invalid:
  - code: self::assertTrue(is_string($a));
    fixed: self::assertIsString($a);
---
id: assert-count
message: Use assertCount()
rule:
  any:
    - pattern: $this->assertSame($N, \count($A), $$$M)
    - pattern: $this->assertEquals($N, \count($A), $$$M)
constraints:
  N: { kind: IntegerLiteral }
fix: $this->assertCount($N, $A, $$$M)
invalid:
  - code: $this->assertEquals(2, count($a));
    fixed: $this->assertCount(2, $a);
---
id: static-assert-count
message: Use assertCount()
rule:
  any:
    - pattern: $C::assertSame($N, \count($A), $$$M)
    - pattern: $C::assertEquals($N, \count($A), $$$M)
constraints:
  C: { regex: '^(self|static|PHPUnit|(\\PHPUnit\\Framework\\)?Assert)$' }
  N: { kind: IntegerLiteral }
fix: $C::assertCount($N, $A, $$$M)
invalid:
  - code: self::assertEquals(2, count($a));
    fixed: self::assertCount(2, $a);
---
id: assert-instance
message: Use assertInstanceOf()
rule:
  pattern: $this->assertTrue($A instanceof $T, $$$M)
constraints:
  T: { kind: Name }
fix: $this->assertInstanceOf($T::class, $A, $$$M)
invalid:
  - code: $this->assertTrue($a instanceof B);
    fixed: $this->assertInstanceOf(B::class, $a);
---
id: static-assert-instance
message: Use assertInstanceOf()
rule:
  pattern: $C::assertTrue($A instanceof $T, $$$M)
constraints:
  C: { regex: '^(self|static|PHPUnit|(\\PHPUnit\\Framework\\)?Assert)$' }
  T: { kind: Name }
fix: $C::assertInstanceOf($T::class, $A, $$$M)
invalid:
  - code: self::assertTrue($a instanceof B);
    fixed: self::assertInstanceOf(B::class, $a);
---
id: assert-key
message: Use assertArrayHasKey()
rule:
  pattern: $this->assertTrue(\array_key_exists($K, $A), $$$M)
constraints:
  K: { kind: StringLiteral }
fix: $this->assertArrayHasKey($K, $A, $$$M)
invalid:
  - code: $this->assertTrue(array_key_exists('k', $a));
    fixed: $this->assertArrayHasKey('k', $a);
---
id: static-assert-key
message: Use assertArrayHasKey()
rule:
  pattern: $C::assertTrue(\array_key_exists($K, $A), $$$M)
constraints:
  C: { regex: '^(self|static|PHPUnit|(\\PHPUnit\\Framework\\)?Assert)$' }
  K: { kind: StringLiteral }
fix: $C::assertArrayHasKey($K, $A, $$$M)
invalid:
  - code: self::assertTrue(array_key_exists('k', $a));
    fixed: self::assertArrayHasKey('k', $a);
