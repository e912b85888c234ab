<ul>
  <?php foreach ($items as $item) : ?>
    <li><?= $item->name ?></li>
    <?php
    if ($item->a) {
        echo 'x';
    } else { ?>
      <b><?php echo f(1, 2) ?></b>
    <?php }
    ?>
  <?php endforeach ?>
  <?php // c ?>
</ul>
