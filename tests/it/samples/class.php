<?php /** File. */ declare( strict_types = 1 ); namespace A\B; use X\Y; use Z\{ A,B as C }; use function f; use const K;
#[A( 1 ),B] abstract class Foo extends Bar implements I,J { use T,U{T::a insteadof U;b as protected c;} const A=1,B=2; /** Doc */ public ?int $a=null; public int|string $b{get=>1;set=>$value;}
	/**
	 * Tabs.   
	 */
	abstract protected static function & g ( int & $a , ... $b ) : ? static ;
  public function __construct(private int $x,
     #[S] $y=[1,2]){


  if($a&&!$b){foo(1,2);}elseif($c)
  {
  // only
  }
  else if($d) bar();else{ }
  if ($a
  && $b || $c
  ->d()) return;
  for($i=0;$i<10;$i++){continue;} for(;;);
  foreach($a as $k=>&$v):echo $k,$v;endforeach;
  do{$i--;}while($i>0);
  switch($a){case 1:case 2:foo();
      // no break
  default:{break;}}
  try{x();}catch(A|B $e){}finally{y();}
  $f=static function($a)use(&$b):int{return- -$a+(int)$b?:$c;};
  $g=fn($x)=>$x?->y::Z;
  $m=match(true){1,2=>'a',default=>"x {$a[ 1 ]}"};
  $o=new class(1)extends P{};
  $q=$db->a()
  ->b(function(){
  x();
  },[
  'a'=>1, // one
  'b'=>[1,
  2]])
  ->c(name:1,
  other:<<<X
    a $b
    X
  );
  $s='a'
  .'b';
  list(,$a,,$b)=array(1,2);$$a=${'b'}[0];
  /*
    old();
  */

  }
}
enum E:int{case A=1;}
function h(){}
