<?php

namespace Geometry;

use DomainException;
use RuntimeException;

/** Describes the first point that is out of range. */
function findOutlier(array $points, float $limit): string
{
    if ($limit<0) throw new DomainException('limit < 0');

    foreach ($points as $name => $point) {
        $x = reset($point);
        $distance = sqrt(pow($x, 2) + pow(next($point), 2));
        if ($distance > $limit) {
            return "Point {$name} is at $distanse";
        }
    }
    return 'None';
}
