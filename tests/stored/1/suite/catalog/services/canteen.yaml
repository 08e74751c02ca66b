order_soup:
  description: Order soup from the canteen.
  effect: write
order_salad:
  description: Order salad from the canteen.
  effect: write
order_rice:
  description: Order rice from the canteen.
  effect: write
order_tea:
  description: Order tea from the canteen.
  effect: write
order_cake:
  description: Order cake from the canteen.
  effect: write
order_bread:
  description: Order bread from the canteen.
  effect: write
order_fruit:
  description: Order fruit from the canteen.
  effect: write
order_stew:
  description: Order stew from the canteen.
  effect: write
